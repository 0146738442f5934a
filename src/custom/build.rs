//! Building an op by its definition, and reading its operands and results by their names.

use super::Definition;
use crate::dialect::Dialects;
use crate::dialect::definition::{Arity, Group, Ranges, split_evenly};
use crate::dialect::infer::{self, Inferred, Maker, TypeSource};
use crate::ir::{Attribute, Builder, Module, Op, OpSpec, Type, Value};
use crate::parse::Parser;
use crate::syntax::{Error, quote};

/// # Building by a definition
impl OpSpec {
    /// Inserts the op, with all that its definition lets you leave out: result types that follow
    /// from the operands, default properties, the sizes of operand groups, and empty regions.
    ///
    /// An attribute that the definition has as a property becomes one.
    ///
    /// ```
    /// use mlir_text::ir::{Builder, OpSpec};
    /// use mlir_text::{Dialects, Module, Printer};
    ///
    /// let (mut module, dialects) = (Module::new(), Dialects::default());
    /// let b = &mut Builder::new(&mut module);
    /// let x = OpSpec::new("arith.constant").property("value", b.float_attribute(1.5f32)).build_value(b, &dialects)?;
    /// OpSpec::new("arith.addf").operands([x, x]).build(b, &dialects)?;
    ///
    /// assert_eq!(Printer::new().custom(true).print(&module)?, "module {
    ///   %cst = arith.constant 1.500000e+00 : f32
    ///   %0 = arith.addf %cst, %cst : f32
    /// }
    /// ");
    /// # Ok::<(), mlir_text::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the op has no definition or does not fit it, and as [`Builder::insert`] does.
    pub fn build(self, builder: &mut Builder<'_>, dialects: &Dialects) -> Result<Op, Error> {
        self.completed(builder, dialects).and_then(|spec| builder.insert(spec))
    }

    /// As [`build`](Self::build), for an op with one result, which it returns.
    pub fn build_value(
        self,
        builder: &mut Builder<'_>,
        dialects: &Dialects,
    ) -> Result<Value, Error> {
        self.completed(builder, dialects).and_then(|spec| builder.insert_value(spec))
    }

    fn completed(self, builder: &mut Builder<'_>, dialects: &Dialects) -> Result<Self, Error> {
        let name = quote(&self.name);
        let Some(definition) = dialects.definition_in(&self.name, builder.release()) else {
            return Err(Error::new(format!("{name} has no definition"))
                .with_help("give all its parts to `Builder::insert`"));
        };
        self.operands.iter().try_for_each(|&operand| builder.live_value(operand))?;
        let parser = Parser::new().dialects(dialects.clone());
        definition.complete(self, builder, &parser).map_err(|error| error.about(&name))
    }
}

impl Definition {
    fn complete(
        &self,
        mut spec: OpSpec,
        builder: &mut Builder<'_>,
        parser: &Parser,
    ) -> Result<OpSpec, Error> {
        let operands = self.operand_groups_of(&mut spec)?;
        let mut properties = self.take_properties(&mut spec, builder, parser)?;
        let mut types: Vec<Vec<Type>> =
            operands.iter().map(|group| group.iter().map(|it| it.ty(builder)).collect()).collect();
        if spec.results.is_empty() {
            self.infer_results(&mut types, &properties, builder, parser)?;
        } else {
            types.extend(divide(self.results(), &spec.results, "results")?);
        }
        let (of_operands, of_results) = types.split_at(self.operand_groups);
        for (property, groups) in self.sizes.into_iter().zip([of_operands, of_results]) {
            if let Some(property) = property {
                properties[property] = Some(sizes(groups.iter().map(Vec::len), builder)?);
            }
        }
        for (group, values) in self.operands().iter().zip(&operands) {
            if let (Arity::Nested(property), []) = (group.arity, &values[..]) {
                properties[property] = properties[property].or(Some(sizes([], builder)?));
            }
        }
        for (property, value) in self.properties.iter().zip(properties) {
            let list =
                if property.is_attribute { &mut spec.attributes } else { &mut spec.properties };
            match value {
                Some(value) => list.push((property.name.as_bytes().into(), value)),
                None if property.is_optional => {}
                None => {
                    return Err(Error::new(format!(
                        "needs the property {}",
                        quote(&*property.name)
                    )));
                }
            }
        }
        let fixed_regions = self.regions.iter().filter(|group| group.arity == Arity::One).count();
        spec.regions.extend((spec.regions.len()..fixed_regions).map(|_| builder.create_region()));
        (spec.operands, spec.results) = (operands.concat(), of_results.concat());
        Ok(spec)
    }

    /// The groups that were given by name, and the other operands divided among the rest.
    fn operand_groups_of(&self, spec: &mut OpSpec) -> Result<Vec<Vec<Value>>, Error> {
        let (named, groups) = (std::mem::take(&mut spec.operand_groups), self.operands());
        if named.is_empty() {
            // With one group that varies there is no doubt. With more, only the fixed ones are filled.
            let varying = groups.iter().filter(|group| group.arity != Arity::One).count();
            if self.sizes[0].is_some()
                && varying > 1
                && spec.operands.len() > groups.len() - varying
            {
                return Err(Error::new("has several groups of operands that vary in size")
                    .with_help("name each with `operand_group`"));
            }
            return divide(groups, &spec.operands, "operands");
        }
        if let Some(unknown) =
            named.iter().find(|given| !groups.iter().any(|group| *group.name == given.0))
        {
            return Err(Error::new(format!("has no operands named {}", quote(&unknown.0))));
        }
        if named.iter().map(|given| given.1.len()).sum::<usize>() != spec.operands.len() {
            return Err(Error::new("needs all its operands by name, or none"));
        }
        let group = |group: &Group| {
            let ranges =
                named.iter().filter(|given| given.0 == *group.name).map(|given| given.1.clone());
            let values: Vec<Value> =
                ranges.flat_map(|range| spec.operands[range].iter().copied()).collect();
            let refusal =
                || Error::new(format!("cannot have {} of {}", values.len(), quote(&*group.name)));
            if group.arity.allows(values.len()) { Ok(values) } else { Err(refusal()) }
        };
        groups.iter().map(group).collect()
    }

    /// The value of each property, given or by default. Only other attributes stay in `spec`.
    fn take_properties(
        &self,
        spec: &mut OpSpec,
        module: &mut Module,
        parser: &Parser,
    ) -> Result<Vec<Option<Attribute>>, Error> {
        let mut values = vec![None; self.properties.len()];
        let is_known = |entry: &mut (Vec<u8>, Attribute)| self.property_index(&entry.0).is_some();
        for (name, value) in
            spec.properties.drain(..).chain(spec.attributes.extract_if(.., is_known))
        {
            module.own_attribute(value)?;
            let index = self
                .property_index(&name)
                .ok_or_else(|| Error::new(format!("has no property {}", quote(&name))))?;
            if values[index].replace(value).is_some() {
                return Err(Error::new(format!("is given {} twice", quote(&name))));
            }
        }
        for (value, property) in values.iter_mut().zip(&self.properties) {
            if let (None, Some(default)) = (&value, &property.default) {
                *value = Some(parser.parse_attribute(module, default.text())?);
            }
        }
        Ok(values)
    }

    /// Adds a list of types for each result group. One that may be empty is, unless a rule fills it.
    fn infer_results(
        &self,
        types: &mut Vec<Vec<Type>>,
        properties: &[Option<Attribute>],
        module: &mut Module,
        parser: &Parser,
    ) -> Result<(), Error> {
        types.resize(self.groups.len(), Vec::new());
        let filled = |types: &[Vec<Type>]| {
            (0..).zip(types).fold(0, |all, (slot, list)| all | u64::from(!list.is_empty()) << slot)
        };
        let mut known = (1 << self.operand_groups) - 1;
        while let Some((slot, source)) = self.next_inference(known, filled(types)) {
            let inferred = match source {
                TypeSource::Constant(ty) => {
                    Some(Inferred::Each(parser.parse_type(module, ty.text())?))
                }
                TypeSource::SameAs(other) => Some(Inferred::Each(types[other][0])),
                TypeSource::Derived(transform, inputs) => (transform.apply)(
                    &mut Maker::Adds(module),
                    &infer::gather(inputs, |slot| types[slot].clone(), properties),
                ),
            };
            types[slot] = match inferred {
                Some(Inferred::Each(ty)) => vec![ty],
                Some(Inferred::List(list)) => list,
                None => break,
            };
            known |= 1 << slot;
        }
        match self.groups.iter().zip(types).find(|(group, list)| !group.arity.allows(list.len())) {
            Some((group, _)) => {
                Err(Error::new(format!("needs the type of {}", quote(&*group.name)))
                    .with_help("give it with `results`"))
            }
            None => Ok(()),
        }
    }
}

fn divide<T: Copy>(groups: &[Group], items: &[T], what: &str) -> Result<Vec<Vec<T>>, Error> {
    let mut ranges = Ranges::new();
    split_evenly(groups, items.len(), &mut ranges)
        .ok_or_else(|| Error::new(format!("cannot have {} {what}", items.len())))?;
    Ok(ranges
        .into_iter()
        .map(|range| items[range.start as usize..range.end as usize].to_vec())
        .collect())
}

fn sizes(sizes: impl IntoIterator<Item = usize>, module: &mut Module) -> Result<Attribute, Error> {
    let element = module.integer_type(32)?;
    module.integer_array_attribute(element, sizes.into_iter().map(|size| size as u64))
}

impl Op {
    /// The operands or the results that the op's definition gives this name, such as `indices`.
    ///
    /// `None` if it has no definition, no such group, or numbers of values that do not fit it.
    /// Properties are read by name with [`attribute`](Self::attribute).
    pub fn values_named(
        self,
        module: &Module,
        dialects: &Dialects,
        name: &str,
    ) -> Option<Vec<Value>> {
        let definition = dialects.definition_in(self.name(module), module.release())?;
        let slot = definition.groups.iter().position(|group| *group.name == *name)?;
        let range = definition.ranges(self, module)?.swap_remove(slot);
        let range = range.start as usize..range.end as usize;
        Some(match slot < definition.operand_groups {
            true => self.operands(module)[range].to_vec(),
            false => self.results(module).skip(range.start).take(range.len()).collect(),
        })
    }
}
