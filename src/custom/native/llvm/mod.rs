//! The types of the `llvm` dialect.
//!
//! ```
//! use mlir_text::dialect::llvm::LlvmType;
//!
//! let mut module = mlir_text::Module::new();
//! let i64 = module.integer_type(64)?;
//! let node = LlvmType::StructReference("node".into()).build(&mut module)?;
//! let next = LlvmType::TypedPointer { pointee: node, address_space: 0 }.build(&mut module)?;
//! let list = LlvmType::Struct { name: Some("node".into()), members: vec![i64, next], packed: false };
//! let ty = list.build(&mut module)?;
//!
//! assert_eq!(ty.display(&module).to_string(), r#"!llvm.struct<"node", (i64, ptr<struct<"node">>)>"#);
//! assert_eq!(LlvmType::of(ty, &module), Some(list));
//! # Ok::<(), mlir_text::Error>(())
//! ```

mod decode;
mod encode;
mod ops;
mod recursion;
mod syntax;

pub(super) use ops::LIBRARY;

use crate::dialect::{Dialect, Reader};
use crate::ir::{Module, Type};
use crate::syntax::Error;

const NAMESPACE: &str = "llvm";

/// An LLVM type, one level deep.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LlvmType {
    /// `void`
    Void,
    /// `token`
    Token,
    /// `label`
    Label,
    /// `metadata`
    Metadata,
    /// `ppc_fp128`
    PpcFp128,
    /// `x86_amx`
    X86Amx,
    /// `ptr`, or `ptr<3>`
    Pointer {
        /// The default is 0.
        address_space: u32,
    },
    /// `ptr<i8>`, from releases that had typed pointers.
    TypedPointer {
        /// What it points to.
        pointee: Type,
        /// The default is 0.
        address_space: u32,
    },
    /// `array<4 x i8>`
    Array {
        /// The number of elements.
        length: u64,
        /// Their type.
        element: Type,
    },
    /// `vec<4 x ptr>` or `vec<? x 4 x f32>`, from releases that had them.
    Vector {
        /// The number of elements, or the least number if it is scalable.
        length: u64,
        /// Whether it starts with `? x`.
        scalable: bool,
        /// The type of the elements.
        element: Type,
    },
    /// `func<i32 (ptr, ...)>`
    Function {
        /// What it returns.
        result: Type,
        /// What it takes.
        arguments: Vec<Type>,
        /// Whether it ends in `...`.
        variadic: bool,
    },
    /// `struct<(i8, ptr)>`, or `struct<"name", packed (i8, ptr)>`. In one module a name has one body.
    Struct {
        /// The name of an identified struct.
        name: Option<Vec<u8>>,
        /// The types of its fields.
        members: Vec<Type>,
        /// Whether it has no padding.
        packed: bool,
    },
    /// `struct<"name", opaque>`
    OpaqueStruct(Vec<u8>),
    /// `struct<"name">`, by which a recursive struct names itself or a struct that encloses it.
    ///
    /// It, and any type that holds it, is valid only inside that struct.
    StructReference(Vec<u8>),
    /// `target<"name", i8, 1>`
    Target {
        /// The name.
        name: Vec<u8>,
        /// The type parameters.
        types: Vec<Type>,
        /// The integer parameters.
        integers: Vec<u32>,
    },
    /// `byte<8>`, of releases after 22, with its width in bits.
    Byte(u32),
}

const KEYWORD_TYPES: [(&str, LlvmType); 6] = [
    ("void", LlvmType::Void),
    ("token", LlvmType::Token),
    ("label", LlvmType::Label),
    ("metadata", LlvmType::Metadata),
    ("ppc_fp128", LlvmType::PpcFp128),
    ("x86_amx", LlvmType::X86Amx),
];

impl LlvmType {
    /// What `ty` is, if it is an LLVM type that was parsed or built as one.
    pub fn of(ty: Type, module: &Module) -> Option<Self> {
        decode::decode(ty, module)
    }

    /// Makes the type.
    ///
    /// # Errors
    /// If LLVM does not allow a nested type in its place, such as `void` in an array.
    pub fn build(&self, module: &mut Module) -> Result<Type, Error> {
        encode::check(self, module)?;
        let ty = encode::encode(self, module, &recursion::StructNames::new())?;
        recursion::normalize(self, ty, module)
    }

    fn of_keyword(keyword: &[u8]) -> Option<Self> {
        KEYWORD_TYPES.into_iter().find(|entry| entry.0.as_bytes() == keyword).map(|entry| entry.1)
    }

    /// The types directly inside it, in the order in which they are written.
    fn nested_mut(&mut self) -> Vec<&mut Type> {
        match self {
            Self::TypedPointer { pointee: only, .. }
            | Self::Array { element: only, .. }
            | Self::Vector { element: only, .. } => vec![only],
            Self::Function { result, arguments, .. } => {
                std::iter::once(result).chain(arguments).collect()
            }
            Self::Struct { members: types, .. } | Self::Target { types, .. } => {
                types.iter_mut().collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) struct Llvm;

macro_rules! under_their_own_names {
    ($($mnemonic:ident)*) => { &[$((stringify!($mnemonic), stringify!($mnemonic))),*] };
}

impl Dialect for Llvm {
    fn namespace(&self) -> &str {
        NAMESPACE
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        syntax::after_keyword(mnemonic, reader).map(Some)
    }

    fn alias_kinds(&self) -> &[(&str, &str)] {
        under_their_own_names! {
            access_group alias_scope alias_scope_domain mmra_tag tbaa_root tbaa_tag tbaa_type_desc
            di_basic_type di_common_block di_compile_unit di_composite_type di_derived_type di_file
            di_global_variable di_global_variable_expression di_imported_entity di_label
            di_lexical_block di_lexical_block_file di_local_variable di_module di_namespace
            di_null_type di_string_type di_subprogram di_subroutine_type
            loop_annotation loop_distribute loop_interleave loop_licm loop_peeled loop_pipeline
            loop_unroll loop_unroll_and_jam loop_unswitch loop_vectorize
        }
    }
}
