//! The properties and recipes that the fuzz targets share with the property tests.

#[path = "../../tests/support/breakage.rs"]
pub mod breakage;
#[path = "../../tests/support/properties.rs"]
pub mod properties;
#[path = "../../tests/support/recipe/mod.rs"]
pub mod recipe;
#[path = "../../tests/support/reduce_properties.rs"]
pub mod reduce_properties;
#[path = "../../tests/support/tool_properties.rs"]
pub mod tool_properties;
