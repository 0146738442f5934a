//! The indexing maps that MLIR works out for a named op, and keeps on it as an attribute.
//!
//! Generic form shows that attribute and custom syntax hides it, so the reader supplies it too.

use crate::custom::native::forms::numbers;
use crate::custom::{Reading, RustForm};
use crate::ir::{AffineExpr, Attribute, AttributeKind, Module};
use crate::syntax::Error;

const KEY: &str = "linalg.memoized_indexing_maps";

/// The op's `attr-dict`, without the maps if they are the usual ones.
pub(super) const ATTRIBUTES: RustForm<0> = RustForm {
    name: "linalg.attributes",
    takes: &[],
    read: |r, []| r.attr_dict(false),
    write: |w, []| {
        let (module, op) = (w.module(), w.op());
        if let Some(pattern) = LoopLetters::of(&op.name(module).to_string()) {
            let kept = op.attributes(module).get(KEY)?.as_array(module).unwrap_or_default();
            let usual = pattern
                .maps(["strides", "dilations"].map(|name| op.attribute(module, name)), module)?;
            let is_usual = |(map, results): (&Attribute, &Vec<AffineExpr>)| matches!(map.kind(module), AttributeKind::AffineMap(map) if (map.dimensions as usize, map.symbols) == (pattern.loops.len(), 0) && map.results == *results);
            if kept.len() == usual.len() && kept.iter().zip(&usual).all(is_usual) {
                w.take(KEY);
            }
        }
        w.attr_dict(false);
        Some(())
    },
};

/// An `attr-dict` that is read but never printed. After it, the op has all its attributes.
pub(super) const LATE_ATTRIBUTES: RustForm<0> = RustForm {
    name: "linalg.late_attributes",
    takes: &[],
    read: |r, []| r.attr_dict(false).and_then(|()| supply(r)),
    write: |_, []| Some(()),
};

/// Gives the op its usual maps.
fn supply(r: &mut Reading<'_, '_>) -> Result<(), Error> {
    let Some(pattern) = LoopLetters::of(&r.op_name()).filter(|_| !r.has_attribute(KEY)) else {
        return Ok(());
    };
    let mut module = r.module_mut();
    let maps = pattern.maps([r.get("strides"), r.get("dilations")], &module);
    let maps = maps.ok_or_else(|| {
        Error::new("`strides` and `dilations` need a number for each spatial dimension")
    })?;
    let maps = maps
        .iter()
        .map(|results| module.affine_map_attribute(pattern.loops.len() as u32, 0, results));
    let maps = maps.collect::<Result<Vec<_>, _>>()?;
    r.set(KEY, module.array_attribute(&maps)?)
}

/// A letter for each loop, and the letters that index each operand.
struct LoopLetters {
    loops: String,
    operands: Vec<String>,
    /// The spatial loops of a convolution. In capitals they run over its window.
    spatial: String,
}

impl LoopLetters {
    fn of(full_name: &str) -> Option<Self> {
        let name = full_name.strip_prefix("linalg.")?;
        let (loops, operands) = match name {
            "fill_rng_2d" => ("mn", ",,,mn"),
            "dot" => ("k", "k,k,"),
            "matvec" => ("mk", "mk,k,m"),
            "vecmat" => ("nk", "k,kn,n"),
            "batch_matvec" => ("bmk", "bmk,bk,bm"),
            "batch_vecmat" => ("bnk", "bk,bkn,bn"),
            "mmt4d" => ("mnkxyz", "mkxz,nkyz,mnxy"),
            "batch_mmt4d" => ("bmnkxyz", "bmkxz,bnkyz,bmnxy"),
            "quantized_matmul" => ("mnk", "mk,kn,,,mn"),
            "quantized_batch_matmul" => ("bmnk", "bmk,bkn,,,bmn"),
            _ => return Self::of_window(name),
        };
        Some(Self {
            loops: loops.into(),
            operands: operands.split(',').map(Into::into).collect(),
            spatial: String::new(),
        })
    }

    /// The name of a convolution or a pooling spells the layouts of its input and its filter.
    fn of_window(name: &str) -> Option<Self> {
        let words: Vec<&str> = name.split('_').collect();
        let (input, filter) = match words[..] {
            ["conv", rank] => {
                ("dhw".get(3usize.checked_sub(rank.strip_suffix('d')?.parse().ok()?)?..)?, None)
            }
            ["conv", _, input, filter, ..] | ["depthwise", _, _, input, filter, ..] => {
                (input, Some(filter))
            }
            ["pooling", input, ..] => (input, None),
            _ => return None,
        };
        let spatial: String = input.chars().filter(|letter| "dhw".contains(*letter)).collect();
        let window = spatial.to_uppercase();
        let filter = filter.map_or(window.clone(), |filter| filter.replace(&spatial, &window));
        let multiplier = if filter.contains('m') { "m" } else { "" };
        let output = if words[0] == "conv" {
            input.replace('c', "f")
        } else {
            format!("{input}{multiplier}")
        };
        let loops = match (words[0], spatial.len()) {
            ("depthwise", 3) => format!("n{spatial}{multiplier}{window}c"),
            ("depthwise", _) => format!("n{spatial}c{multiplier}{window}"),
            _ => output
                .chars()
                .chain(filter.chars().filter(|letter| !output.contains(*letter)))
                .collect(),
        };
        let zero_points = vec![String::new(); if name.ends_with("_q") { 2 } else { 0 }];
        Some(Self {
            loops,
            operands: [vec![input.into(), filter], zero_points, vec![output]].concat(),
            spatial,
        })
    }

    /// The results of each map, given the strides and the dilations.
    fn maps(
        &self,
        factors: [Option<Attribute>; 2],
        module: &Module,
    ) -> Option<Vec<Vec<AffineExpr>>> {
        let [strides, dilations] = factors.map(|given| match given {
            None => Some(vec![1; self.spatial.len()]),
            Some(given) if given.as_elements(module)?.len() == self.spatial.len() as u64 => {
                numbers::in_elements(given, module)
            }
            Some(_) => None,
        });
        let (strides, dilations) = (strides?, dilations?);
        let dimension = |letter: char| Some(AffineExpr::dimension(self.loops.find(letter)? as u32));
        let subscript =
            |operand: usize, letter: char| match self.spatial.find(letter).filter(|_| operand == 0)
            {
                Some(axis) => Some(
                    dimension(letter)? * strides[axis]
                        + dimension(letter.to_ascii_uppercase())? * dilations[axis],
                ),
                None => dimension(letter),
            };
        self.operands
            .iter()
            .enumerate()
            .map(|(index, letters)| {
                letters.chars().map(|letter| subscript(index, letter)).collect()
            })
            .collect()
    }
}
