//! The properties and recipes that the fuzz targets share with the property tests.

#[path = "../../tests/support/properties.rs"]
pub mod properties;
#[path = "../../tests/support/recipe/mod.rs"]
pub mod recipe;
