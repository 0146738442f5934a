//! Syntax for imported ops: the commonest `custom<...>` directives, and some whole parsers.

mod gpu;

mod pdl;
mod transform;
mod values;

use super::forms::functions::{self, plain_string};
use super::forms::{lists, numbers};
use crate::custom::{Form, Library, PropertyKind, Reading, Start, Writing, only};
use crate::dialect::Reader;
use crate::ir::store::DYNAMIC;
use crate::ir::{Body, TypeKind};
use crate::syntax::Error;

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &ASYNC_DEPENDENCIES,
        &SEMI_FUNCTION_TYPE,
        &SEMI_FUNCTION_TYPE_WITH_FLAG,
        &SINGLE_BLOCK_REGION,
        &OPTIONAL_INDEX_LIST,
        &IMAGE_OPERANDS,
        &MNK_DIMENSIONS,
        &DIMENSIONS,
        &SYMBOL_VISIBILITY,
        &CLAUSE,
        &REDUCTION,
        &gpu::FUNCTION,
        &gpu::LAUNCH,
        &gpu::KERNEL_OPERANDS,
        &gpu::SIZE_TYPE,
        &pdl::ATTRIBUTES,
        &pdl::CREATED_ATTRIBUTES,
        &pdl::CREATED_RESULTS,
        &transform::MATCHERS,
        &transform::MULTITILE_TYPES,
        &transform::PACKED_INDEX_LIST,
        &transform::POSITIONS,
        &transform::SEQUENCE_OPERANDS,
        &values::INITIAL_VALUE,
        &values::SPIRV_CONSTANT,
        &values::TOSA_ATTRIBUTES,
        &values::TYPE_OR_VALUE,
    ],
    ..Library::EMPTY
};

/// `async [%a, %b]`, where the word gives the op a token as a result.
const ASYNC_DEPENDENCIES: Form<2> = Form {
    name: "AsyncDependencies",
    signature: "to",
    read: |r, [token, dependencies]| {
        if r.eat("async") {
            let ty = r.module_mut().dialect_type("gpu", Body::new().text("async.token"))?;
            r.add_type(token, ty);
        }
        if r.peek("[") {
            r.list("[", "]", Reader::value_name).map(|names| r.add_names(dependencies, names))?;
        }
        Ok(())
    },
    write: |w, [token, dependencies]| {
        let module = w.module();
        for ty in w.take_types(token) {
            matches!(ty.kind(module), TypeKind::Dialect(it) if it.namespace() == "gpu" && it.text() == b"async.token").then_some(())?;
            w.put("async");
        }
        match w.take_operands(dependencies) {
            [] => w.leave_out(Start::Token("[")),
            values => _ = w.put(" [").values(values).put("]"),
        }
        (w.peek_types(token).len() < 2).then_some(())
    },
};

/// `(input) -> results`, or the input alone where there is no result.
const SEMI_FUNCTION_TYPE: Form<2> = Form {
    name: "SemiFunctionType",
    signature: "tt",
    read: read_semi_function,
    write: write_semi_function,
};

/// The flag says whether there may be no result, which is a rule and not syntax.
const SEMI_FUNCTION_TYPE_WITH_FLAG: Form<3> = Form {
    name: "SemiFunctionType",
    signature: "ttx",
    read: |r, [input, results, _]| read_semi_function(r, [input, results]),
    write: |w, [input, results, _]| write_semi_function(w, [input, results]),
};

fn read_semi_function(r: &mut Reading<'_, '_>, [input, results]: [usize; 2]) -> Result<(), Error> {
    let has_results = r.eat("(");
    r.ty().map(|ty| r.add_type(input, ty))?;
    if has_results {
        r.expect(")").and_then(|()| functions::read_arrow(r, [results]))
    } else {
        Ok(())
    }
}

fn write_semi_function(w: &mut Writing<'_, '_>, [input, results]: [usize; 2]) -> Option<()> {
    let input = only(w.take_types(input))
        .filter(|ty| !matches!(ty.kind(w.module()), TypeKind::Function { .. }))?;
    let has_results = w.peek_types(results).len() > 0;
    w.text(if has_results { "(" } else { "" }).ty(input).text(if has_results { ")" } else { "" });
    functions::write_arrow(w, [results])
}

/// A region in which `{}` is one empty block.
const SINGLE_BLOCK_REGION: Form<1> = Form {
    name: "SingleBlockRegion",
    signature: "r",
    read: |r, [group]| {
        let (region, mut module) = (r.one_region(group, &[])?, r.module_mut());
        if region.blocks(&module).is_empty() {
            let block = module.push_block();
            module.attach_block(region, block);
        }
        Ok(())
    },
    write: |w, [group]| {
        w.take_region(group)
            .filter(|it| !it.blocks(w.module()).is_empty())
            .and_then(|it| w.whole_region(it, false))
    },
};

/// `[0, %i]`, or nothing.
const OPTIONAL_INDEX_LIST: Form<2> = Form {
    name: "OptionalDynamicIndexList",
    signature: "op",
    read: |r, [operands, numbers]| {
        if r.peek("[") {
            lists::read(r, operands, numbers, lists::SQUARE).map(drop)
        } else {
            Ok(())
        }
    },
    write: |w, [operands, numbers]| {
        w.peek_property(numbers).map_or(Some(()), |_| {
            lists::write(w, operands, numbers, lists::SQUARE).filter(|&it| it > 0).map(drop)
        })
    },
};

/// `["Bias|Lod"]`, or nothing.
const IMAGE_OPERANDS: Form<1> = Form {
    name: "ImageOperands",
    signature: "p",
    read: |r, [property]| {
        if r.eat("[") { read_case(r, property).and_then(|()| r.expect("]")) } else { Ok(()) }
    },
    write: |w, [property]| {
        if w.peek_property(property).is_some() {
            let name = take_case(w, property)?;
            w.text("[").string(name).text("]");
        }
        Some(())
    },
};

/// The case of an enum attribute, as a word.
const CLAUSE: Form<1> = Form {
    name: "ClauseAttr",
    signature: "p",
    read: |r, [it]| read_case(r, it),
    write: |w, [it]| take_case(w, it).map(|name| _ = w.text(name)),
};

/// The same, or nothing, before an operand.
const REDUCTION: Form<1> = Form {
    name: "AllReduceOperation",
    signature: "p",
    read: |r, [it]| if r.peek("%") { Ok(()) } else { read_case(r, it) },
    write: |w, [it]| w.peek_property(it).map_or(Some(()), |_| (CLAUSE.write)(w, [it])),
};

fn read_case(r: &mut Reading<'_, '_>, property: usize) -> Result<(), Error> {
    let PropertyKind::Stripped(attribute) = r.kind_of(property) else {
        return Err(Error::new("the property must hold an enum"));
    };
    r.value_of_kind(&PropertyKind::Keyword(attribute.clone()))
        .and_then(|value| r.set_property(property, value))
}

fn take_case<'m>(w: &mut Writing<'_, 'm>, property: usize) -> Option<&'m [u8]> {
    let PropertyKind::Stripped(attribute) = w.kind_of(property) else { return None };
    attribute.keyword_of(w.take_property(property)?.0, w.module())
}

/// `4x?x8`
fn read_sizes(r: &mut Reading<'_, '_>) -> Result<Vec<i64>, Error> {
    Ok(r.bare_dimensions()?
        .into_iter()
        .map(|size| size.map_or(DYNAMIC, |size| size as i64))
        .collect())
}

fn write_sizes(w: &mut Writing<'_, '_>, sizes: &[i64]) -> Option<()> {
    for (index, &size) in sizes.iter().enumerate() {
        w.text(if index > 0 { "x" } else { "" });
        if size == DYNAMIC {
            w.text("?")
        } else {
            w.number(u64::try_from(size).ok()?)
        };
    }
    Some(())
}

/// `16x16x4`, as three properties.
const MNK_DIMENSIONS: Form<3> = Form {
    name: "MNKDimensionList",
    signature: "ppp",
    read: |r, properties| {
        let (start, sizes) = (r.mark(), read_sizes(r)?);
        if sizes.len() != properties.len() {
            return Err(r.error_at(start, "expected three dimensions"));
        }
        properties.into_iter().zip(sizes).try_for_each(|(property, size)| {
            r.set_property(property, numbers::integer(size, 32, &mut r.module_mut())?)
        })
    },
    write: |w, properties| {
        let sizes = properties.map(|it| numbers::of_width(w.take_property(it)?, 32, w.module()));
        write_sizes(w, &sizes.into_iter().collect::<Option<Vec<_>>>()?)
    },
};

/// `4x?x8`, or `[]` for none.
const DIMENSIONS: Form<1> = Form {
    name: "DimensionList",
    signature: "p",
    read: |r, [property]| {
        let sizes = if r.eat("[") { r.expect("]").map(|()| Vec::new()) } else { read_sizes(r) }?;
        r.set_property(property, numbers::array(&sizes, 64, &mut r.module_mut())?)
    },
    write: |w, [property]| match &numbers::in_array(w.take_property(property)?, 64, w.module())?[..]
    {
        [] => {
            w.text("[]");
            Some(())
        }
        sizes => write_sizes(w, sizes),
    },
};

/// `public`, `private` or `nested`. Only some dialects read an op without one, so that is not printed.
const SYMBOL_VISIBILITY: Form<1> = Form {
    name: "SymbolVisibility",
    signature: "p",
    read: |r, [property]| {
        let word = functions::VISIBILITIES.into_iter().find(|word| r.eat(word));
        word.map_or(Ok(()), |it| r.set_property(property, r.module_mut().string_attribute(it)))
    },
    write: |w, [property]| {
        let word = plain_string(w.take_property(property)?, w.module())?;
        functions::VISIBILITIES
            .iter()
            .any(|known| known.as_bytes() == word)
            .then(|| _ = w.text(word))
    },
};
