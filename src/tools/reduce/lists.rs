//! Lists with commas, and lists that must stay in step, such as operands and their types.

use std::ops::Range;

use super::change::Change;
use super::code::Code;
use crate::outline::{Class, Form, Tokens};

/// A value to add to a [`ListTable`].
pub(super) struct ListItem {
    pub(super) name: Vec<u8>,
    pub(super) ty: Vec<u8>,
}

/// What a list says about each value.
#[derive(Clone, Copy)]
pub(super) enum ListColumn {
    Name,
    Type,
    /// `%a: i32`
    Both,
    /// `{my.flag}`
    Attributes,
}

#[derive(Clone, Default)]
pub(super) struct List {
    /// The tokens of each item.
    pub(super) items: Vec<Range<usize>>,
    /// The offset at which an empty list gets its items, and the text to put before and after them.
    pub(super) place: (usize, &'static str, &'static str),
    /// The bytes to replace once the list is empty, and by what. By default just the items go.
    pub(super) remains: Option<(Range<usize>, &'static str)>,
    /// Whether it needs parentheses, which it lacks, to hold more than one item.
    pub(super) is_bare: bool,
    /// The token of a `(` that a single type would not need.
    pub(super) spare_parenthesis: Option<usize>,
    /// The tokens of the numbers in `operandSegmentSizes`, which say how the items are grouped.
    pub(super) segments: Vec<usize>,
}

impl List {
    /// The items in the brackets that open at `opener`.
    pub(super) fn within(tokens: Tokens<'_>, opener: usize) -> Self {
        Self {
            items: tokens.items(opener),
            place: (tokens.span(opener).end, "", ""),
            ..Self::default()
        }
    }

    /// The types after the arrow at `arrow`. If `is_optional`, the arrow goes with the last of them.
    pub(super) fn after_arrow(tokens: Tokens<'_>, arrow: usize, is_optional: bool) -> Option<Self> {
        let (mut list, end) = if tokens.class(arrow + 1) == Class::OpenParen {
            (
                Self { spare_parenthesis: Some(arrow + 1), ..Self::within(tokens, arrow + 1) },
                tokens.after(arrow + 1),
            )
        } else {
            let ty = tokens.type_at(arrow + 1)?;
            let remains = Some((tokens.extent(&ty), "()"));
            (Self { items: vec![ty.clone()], remains, is_bare: true, ..Self::default() }, ty.end)
        };
        if is_optional {
            list.remains = Some((tokens.span(arrow - 1).end..tokens.span(end - 1).end, ""));
        }
        Some(list)
    }

    /// The types after the colon at `colon`, which goes with the last of them.
    pub(super) fn after_colon(tokens: Tokens<'_>, colon: usize) -> Option<Self> {
        let items = tokens.types_at(colon + 1);
        let bytes = tokens.span(colon - 1).end..tokens.span(items.last()?.end - 1).end;
        Some(Self { items, remains: Some((bytes, "")), ..Self::default() })
    }

    /// `dropped` holds indices, in order.
    pub(super) fn edit(&self, change: &mut Change<'_>, dropped: &[usize], added: &[Vec<u8>]) {
        let tokens = change.code.tokens();
        let spans: Vec<_> = self.items.iter().map(|item| tokens.extent(item)).collect();
        let is_kept = |index: &usize| dropped.binary_search(index).is_err();
        let count = (0..spans.len()).filter(is_kept).count() + added.len();
        let (open, close): (&[u8], &[u8]) =
            if self.is_bare && count > 1 { (b"(", b")") } else { (b"", b"") };
        self.resize_segments(change, dropped);
        let new = added.join(&b", "[..]);
        let (Some(first), Some(last)) = (spans.first(), spans.last()) else {
            let (at, before, after) = self.place;
            if count > 0 {
                change
                    .insert(at, [before.as_bytes(), open, &new, close, after.as_bytes()].concat());
            }
            return;
        };
        let Some(last_kept) = (0..spans.len()).rfind(is_kept) else {
            return match self.remains.clone().filter(|_| count == 0) {
                Some((bytes, text)) => change.replace(bytes, text),
                None => change.replace(first.start..last.end, [open, &new, close].concat()),
            };
        };
        for &index in dropped.iter().filter(|&&index| index < last_kept) {
            change.cut(spans[index].start..spans[index + 1].start);
        }
        let kept = &self.items[last_kept];
        let is_plain = tokens.type_at(kept.start).as_ref() == Some(kept)
            && tokens.class(kept.start) != Class::OpenParen;
        if let Some(opener) =
            self.spare_parenthesis.filter(|_| count == 1 && is_plain && !dropped.is_empty())
        {
            change.cut(tokens.span(opener));
            change.cut(tokens.span(tokens.partner(opener)));
        }
        if !added.is_empty() {
            change.insert(first.start, open);
            change.insert(spans[last_kept].end, [b", ", new.as_slice(), close].concat());
        }
        if last_kept + 1 < spans.len() {
            change.cut(spans[last_kept].end..last.end);
        }
    }

    fn resize_segments(&self, change: &mut Change<'_>, dropped: &[usize]) {
        let (tokens, mut start) = (change.code.tokens(), 0usize);
        for &at in &self.segments {
            let size = str::from_utf8(tokens.spelling(at))
                .ok()
                .and_then(|digits| digits.parse::<usize>().ok());
            let Some(size) = size else { return };
            let segment = start..start.saturating_add(size);
            let lost = dropped.iter().filter(|index| segment.contains(index)).count();
            change.replace(tokens.span(at), (size - lost).to_string());
            start = segment.end;
        }
    }
}

/// Lists about the same values. Where one is longer, its last items are those.
#[derive(Clone, Default)]
pub(super) struct ListTable(pub(super) Vec<(ListColumn, List)>);

impl ListTable {
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|(_, list)| list.items.len()).min().unwrap_or(0)
    }

    /// The first token of each item in the first list.
    pub(super) fn starts(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        let items = self.0.first().map_or(&[][..], |(_, list)| &list.items);
        items.iter().map(|item| item.start)
    }

    pub(super) fn edit(&self, change: &mut Change<'_>, dropped: &[usize], added: &[ListItem]) {
        for (column, list) in &self.0 {
            let spell = |ListItem { name, ty }: &ListItem| match column {
                ListColumn::Name => name.clone(),
                ListColumn::Type => ty.clone(),
                ListColumn::Both => [name, &b": "[..], ty].concat(),
                ListColumn::Attributes => b"{}".to_vec(),
            };
            let skipped = list.items.len() - self.len();
            let dropped: Vec<_> = dropped.iter().map(|index| index + skipped).collect();
            list.edit(change, &dropped, &added.iter().map(spell).collect::<Vec<_>>());
        }
    }

    /// The arguments of a label.
    pub(super) fn of_label(code: &Code<'_>, label: usize) -> Self {
        let (tokens, name) = (code.tokens(), code.outline().statements[label].name());
        let list = match tokens.after_group(name + 1, Class::OpenParen) {
            Some(end) => {
                let remains = Some((tokens.extent(&(name + 1..end)), ""));
                List { remains, ..List::within(tokens, name + 1) }
            }
            None => List { place: (tokens.span(name).end, "(", ")"), ..List::default() },
        };
        Self(vec![(ListColumn::Both, list)])
    }

    /// The operands of a generic op, of a call, or of an op written like `return %a, %b : i8, i8`.
    pub(super) fn of_operands(code: &Code<'_>, op: usize) -> Option<Self> {
        let tokens = code.tokens();
        let colon = code.outer_tokens(op).filter(|&at| tokens.class(at) == Class::Colon).last();
        let inputs = colon.map(|colon| colon + 1).filter(|&at| {
            tokens
                .after_group(at, Class::OpenParen)
                .is_some_and(|end| tokens.class(end) == Class::Arrow)
        });
        let operands = code.outer_tokens(op).find(|&at| tokens.class(at) == Class::OpenParen);
        match operands.zip(inputs).filter(|(operands, inputs)| operands < inputs) {
            Some((operands, inputs)) => {
                let sizes = code
                    .attribute(op, b"operandSegmentSizes")
                    .map_or(0..0, |at| at..tokens.after(at + 1));
                let segments = sizes.filter(|&at| tokens.class(at) == Class::Number).collect();
                let values = List { segments, ..List::within(tokens, operands) };
                Self::in_step(values, List::within(tokens, inputs))
            }
            None if code.form(op) == Form::Generic => None,
            None => Self::of_values(tokens, code.after_name(op)),
        }
    }

    /// The `%a, %b : i8, i8` in some tokens. The types may be missing, or everything.
    pub(super) fn of_values(tokens: Tokens<'_>, within: Range<usize>) -> Option<Self> {
        let end = tokens.span(within.end - 1).end;
        let Some(first) = tokens.outer(within.clone()).find(|&at| tokens.class(at) == Class::Value)
        else {
            let absent = |before| List { place: (end, before, ""), ..List::default() };
            return Self::in_step(absent(" "), absent(" : "));
        };
        let value = |at: usize| {
            let length = 1 + usize::from(tokens.result_number(at).is_some());
            (at < within.end && tokens.class(at) == Class::Value).then_some(at..at + length)
        };
        let next = |item: &Range<usize>| {
            value(item.end + 1).filter(|_| tokens.class(item.end) == Class::Comma)
        };
        let items: Vec<_> = std::iter::successors(value(first), next).collect();
        let after = items.last()?.end;
        let remains = Some((tokens.span(first - 1).end..tokens.span(after - 1).end, ""));
        let values = List { items, remains, ..List::default() };
        match tokens.outer(after..within.end).find(|&at| tokens.class(at) == Class::Colon) {
            Some(colon) => Self::in_step(values, List::after_colon(tokens, colon)?),
            None => Some(Self(vec![(ListColumn::Name, values)])),
        }
    }

    fn in_step(values: List, types: List) -> Option<Self> {
        (values.items.len() == types.items.len())
            .then(|| Self(vec![(ListColumn::Name, values), (ListColumn::Type, types)]))
    }

    /// The result types of a generic op or of a call.
    pub(super) fn of_result_types(code: &Code<'_>, op: usize) -> Option<Self> {
        let arrow =
            code.outer_tokens(op).filter(|&at| code.tokens().class(at) == Class::Arrow).last()?;
        Some(Self(vec![(ListColumn::Type, List::after_arrow(code.tokens(), arrow, false)?)]))
    }
}
