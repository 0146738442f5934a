//! The tests of the library. They are one program, since each program takes long to link.

mod builder;
mod cases;
mod custom;
mod diagnostics;
mod dialect;
mod differential;
mod equality;
mod format;
mod format_properties;
mod grammar;
mod large;
mod later_releases;
mod layers;
mod limits;
mod properties;
mod rewrite;
mod rewrite_properties;

#[path = "../support"]
mod support {
    pub mod breakage;
    pub mod cases;
    pub mod properties;
    pub mod recipe;
    pub mod reduce_properties;
}
