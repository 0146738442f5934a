//! Attributes from the values of a language that has no `i32` or `bf16`.

use bstr::ByteSlice;

use crate::dialect::Parameter;
use crate::ir::{Attribute, AttributeKind, Elements, Float, FloatKind, Integer, Type, TypeKind};
use crate::{Dialects, Error, Module, Parser};

/// A value that does not say which type of MLIR it has.
#[derive(Clone, Debug)]
pub enum Plain {
    /// `true`
    Bool(bool),
    /// `7`
    Integer(Integer),
    /// `1.5`
    Float(f64),
    /// A string, a symbol, or the spelling of an attribute.
    Text(Vec<u8>),
    /// An array, or a row of a constant.
    List(Vec<Plain>),
    /// A dictionary.
    Map(Vec<(Vec<u8>, Plain)>),
    /// A `dense` attribute, whose element type was not chosen for MLIR.
    Numbers(Attribute),
    /// This very attribute.
    Exact(Attribute),
}

impl Plain {
    /// The attribute for this value, with `i64` and `f64` for its numbers.
    pub fn attribute(&self, module: &mut Module) -> Result<Attribute, Error> {
        match self {
            Self::Bool(value) => Ok(module.bool_attribute(*value)),
            Self::Integer(value) => {
                module.integer_type(64).and_then(|ty| module.integer_attribute(value.clone(), ty))
            }
            Self::Float(value) => Ok(module.float_attribute(*value)),
            Self::Text(text) => Ok(module.string_attribute(text)),
            Self::List(items) => {
                let items: Vec<_> =
                    items.iter().map(|item| item.attribute(module)).collect::<Result<_, _>>()?;
                module.array_attribute(&items)
            }
            Self::Map(entries) => {
                let entries =
                    entries.iter().map(|(key, value)| Ok((key, value.attribute(module)?)));
                let entries: Vec<_> = entries.collect::<Result<_, Error>>()?;
                module.dictionary_attribute(entries)
            }
            Self::Numbers(attribute) | Self::Exact(attribute) => Ok(*attribute),
        }
    }

    /// The attribute for this value that has the kind and the types of `old`, at every depth.
    ///
    /// # Errors
    /// If there is none, or a number does not fit.
    pub fn attribute_like(
        &self,
        old: Attribute,
        module: &mut Module,
        dialects: &Dialects,
    ) -> Result<Attribute, Error> {
        use AttributeKind as Old;
        let made = match (old.kind(module), self) {
            (_, Self::Exact(_))
            | (Old::Bool(_), Self::Bool(_))
            | (Old::String(_, None), Self::Text(_)) => Some(self.attribute(module)?),
            (Old::Unit, Self::Bool(true)) => Some(old),
            (Old::Integer(_, ty), Self::Integer(value)) => {
                Some(module.integer_attribute(value.clone(), ty)?)
            }
            (Old::Float(number, _), Self::Integer(_) | Self::Float(_)) => self
                .float()
                .map(|value| rounded(number.kind(), value))
                .transpose()?
                .map(|value| module.float_attribute(value)),
            (Old::String(_, Some(ty)), Self::Text(text)) => {
                Some(module.typed_string_attribute(text, ty)?)
            }
            // A name may hold `::` itself, so only a nested symbol stays nested.
            (Old::Symbol(path), Self::Text(text)) => {
                let names = text.splitn_str(if path.len() > 1 { usize::MAX } else { 1 }, "::");
                let names: Vec<_> =
                    names.map(|name| name.strip_prefix(b"@").unwrap_or(name)).collect();
                Some(module.nested_symbol_attribute(&names)?)
            }
            (_, Self::Text(text)) => text_like(text, old, module, dialects)?,
            (Old::Array(olds), Self::List(items)) => list_like(items, &olds, module, dialects)?,
            (Old::Dictionary(olds), Self::Map(entries)) => {
                let olds: Vec<_> = entries.iter().map(|(key, _)| olds.get(key)).collect();
                let entries = entries.iter().zip(olds).map(|((key, value), old)| {
                    Ok((key, value.attribute_for(old, module, dialects)?))
                });
                let entries: Vec<_> = entries.collect::<Result<_, Error>>()?;
                Some(module.dictionary_attribute(entries)?)
            }
            (Old::DenseArray(_, element), _) => self.dense_array(element, module)?,
            (Old::Dense(_, ty) | Old::DenseResource(_, ty), _) => self.dense(ty, module)?,
            _ => None,
        };
        made.ok_or_else(|| {
            Error::new(format!("this value cannot keep the type of `{}`", old.display(module)))
                .with_help("for another type, assign what `parse_attribute` gives; to remove it, use `del`")
        })
    }

    /// [`attribute_like`](Self::attribute_like), or without an old one [`attribute`](Self::attribute).
    pub fn attribute_for(
        &self,
        old: Option<Attribute>,
        module: &mut Module,
        dialects: &Dialects,
    ) -> Result<Attribute, Error> {
        match old {
            Some(old) => self.attribute_like(old, module, dialects),
            None => self.attribute(module),
        }
    }

    fn float(&self) -> Option<f64> {
        match self {
            Self::Float(value) => Some(*value),
            Self::Integer(value) => Some(value.to_i128()? as f64),
            _ => None,
        }
    }

    fn integer(&self) -> Option<Integer> {
        match self {
            Self::Integer(value) => Some(value.clone()),
            Self::Bool(value) => Some(i64::from(*value).into()),
            _ => None,
        }
    }

    /// Its shape, which a lone number has not, and its numbers in order. `None` if it is ragged.
    fn grid(&self, module: &Module) -> Option<(Option<Vec<u64>>, Vec<Self>)> {
        match self {
            Self::Numbers(numbers) => {
                let AttributeKind::Dense(elements, ty) = numbers.kind(module) else { return None };
                Some((
                    Some(ty.shape(module)?.into_iter().flatten().collect()),
                    numbers_in(elements)?,
                ))
            }
            Self::List(rows) => {
                let (shapes, numbers): (Vec<_>, Vec<_>) =
                    rows.iter().map(|row| row.grid(module)).collect::<Option<_>>()?;
                let inner = shapes.first().cloned().flatten().unwrap_or_default();
                let shape = [rows.len() as u64].into_iter().chain(inner).collect();
                shapes
                    .windows(2)
                    .all(|pair| pair[0] == pair[1])
                    .then(|| (Some(shape), numbers.into_iter().flatten().collect()))
            }
            _ => Some((None, vec![self.clone()])),
        }
    }

    fn dense_array(&self, element: Type, module: &mut Module) -> Result<Option<Attribute>, Error> {
        let Some((_, numbers)) = self
            .grid(module)
            .filter(|(shape, _)| shape.as_ref().is_some_and(|shape| shape.len() == 1))
        else {
            return Ok(None);
        };
        match element.kind(module) {
            TypeKind::Float(kind) => {
                floats(&numbers, kind)?.map(|all| module.float_array_attribute(element, all))
            }
            _ => integers(&numbers).map(|all| module.integer_array_attribute(element, all)),
        }
        .transpose()
    }

    /// A constant of the type `like`. A lone number fills it.
    fn dense(&self, like: Type, module: &mut Module) -> Result<Option<Attribute>, Error> {
        let Some(element) = like.element_type(module) else { return Ok(None) };
        let is_complex = |ty: Type| matches!(ty.kind(module), TypeKind::Complex(_));
        let given = match self {
            Self::Numbers(numbers) => match numbers.kind(module) {
                AttributeKind::Dense(_, ty) if ty == like => return Ok(Some(*numbers)),
                AttributeKind::Dense(_, ty) => ty.element_type(module),
                _ => None,
            },
            _ => None,
        };
        let Some((shape, numbers)) =
            self.grid(module).filter(|_| given.is_some_and(is_complex) == is_complex(element))
        else {
            return Ok(None);
        };
        let shape = shape.map(|shape| shape.into_iter().map(Some).collect::<Vec<_>>());
        if shape.is_some_and(|shape| Some(shape) != like.shape(module)) {
            return Ok(None);
        }
        let scalar =
            if let TypeKind::Complex(part) = element.kind(module) { part } else { element };
        match scalar.kind(module) {
            TypeKind::Float(kind) => {
                floats(&numbers, kind)?.map(|all| module.dense_floats_attribute(like, all))
            }
            _ => integers(&numbers).map(|all| module.dense_integers_attribute(like, all)),
        }
        .transpose()
    }
}

/// The case of an enum attribute, such as `LT`, or its flags.
pub fn enum_case(attribute: Attribute, module: &Module, dialects: &Dialects) -> Option<String> {
    match attribute.parameters(module, dialects)?.as_slice() {
        [(_, Parameter::Word(case))] => Some(case.clone()),
        _ => None,
    }
}

/// What `text` spells, or the case that it names if `old` is an enum, provided that is of the same kind.
fn text_like(
    text: &[u8],
    old: Attribute,
    module: &mut Module,
    dialects: &Dialects,
) -> Result<Option<Attribute>, Error> {
    let old_case = enum_case(old, module, dialects);
    let spelling = old.to_text(module)?;
    let around = old_case.as_ref().filter(|_| !text.starts_with(b"#"));
    let text = match around.and_then(|case| spelling.as_bytes().rsplit_once_str(case)) {
        Some((before, after)) => [before, text, after].concat(),
        None => text.to_vec(),
    };
    let made = Parser::new().dialects(dialects.clone()).parse_attribute(module, text)?;
    let sort = |attribute: Attribute| match attribute.kind(module) {
        AttributeKind::Dialect(value) => Err((value.namespace(), value.mnemonic())),
        AttributeKind::Dense(_, ty) | AttributeKind::DenseArray(_, ty) => Ok((None, Some(ty.0))),
        _ => Ok((
            Some(module.nodes().tag(attribute.0)),
            module.nodes().get(attribute.0).number_type(),
        )),
    };
    let is_a_case = old_case.is_none() || enum_case(made, module, dialects).is_some();
    Ok((sort(made) == sort(old) && is_a_case).then_some(made))
}

/// Each item is like the old one in its place. If the length changes, the old ones must all be alike.
fn list_like(
    items: &[Plain],
    olds: &[Attribute],
    module: &mut Module,
    dialects: &Dialects,
) -> Result<Option<Attribute>, Error> {
    let sort =
        |old: &Attribute| (module.nodes().tag(old.0), module.nodes().get(old.0).number_type());
    let is_exact = items.iter().all(|item| matches!(item, Plain::Exact(_)));
    if items.len() != olds.len()
        && !is_exact
        && olds.windows(2).any(|pair| sort(&pair[0]) != sort(&pair[1]))
    {
        return Ok(None);
    }
    let like = |(index, item): (usize, &Plain)| {
        item.attribute_for(olds.get(index).or(olds.last()).copied(), module, dialects)
    };
    let items: Vec<_> = items.iter().enumerate().map(like).collect::<Result<_, _>>()?;
    module.array_attribute(&items).map(Some)
}

fn numbers_in(elements: Elements<'_>) -> Option<Vec<Plain>> {
    let floats = || Some(elements.floats()?.map(|number| Plain::Float(number.to_f64())).collect());
    elements.integers().map(|all| all.map(Plain::Integer).collect()).or_else(floats)
}

fn integers(numbers: &[Plain]) -> Option<Vec<Integer>> {
    numbers.iter().map(Plain::integer).collect()
}

fn floats(numbers: &[Plain], kind: FloatKind) -> Result<Option<Vec<f64>>, Error> {
    let all: Option<Vec<_>> = numbers.iter().map(Plain::float).collect();
    all.iter().flatten().try_for_each(|&value| rounded(kind, value).map(drop))?;
    Ok(all)
}

fn rounded(kind: FloatKind, value: f64) -> Result<Float, Error> {
    let number = Float::from_f64(kind, value);
    // A small format may lack an infinity, a sign or a zero, and then gives some other value.
    let (kept, class) = (number.to_f64(), |it: f64| (it.is_nan(), it.is_infinite()));
    let is_near = kept == 0.0 || !kept.is_finite() || (0.5..2.0).contains(&(value / kept));
    if class(kept) != class(value) || !is_near {
        return Err(Error::new(format!("{value} does not fit `{}`", kind.name())));
    }
    Ok(number)
}
