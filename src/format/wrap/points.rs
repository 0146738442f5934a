//! The places where a line may break, and which of them are outermost.

use std::ops::Range;

use super::clauses::strands_a_closer;
use crate::format::lines::{AFTER_COLON, CONTINUATION, Indents, aligns_items, is_attributes};
use crate::format::piece::BatchView;
use crate::outline::{Class, Gap, Lead, Role, WrittenOp, Zone};

/// Kinds of break within one pair of brackets, outermost first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum BreakKind {
    /// After an opener whose list the author continued on later lines.
    Opener,
    /// Before an op's types, or before those in `ins(%a, %b : T, T)`.
    Types,
    /// After a comma in brackets.
    Item,
    /// Before the `->` or `to` among types.
    Conversion,
    /// Before a keyword or a dictionary.
    Clause,
    /// After a comma between results.
    Result,
    /// After any other comma outside brackets.
    Operand,
    /// Between an op's name and an affine map or set, which would otherwise be cut in two.
    Map,
    /// Any other space that may become a break.
    Space,
    /// Between the lists in `%a[0, 0] [4, 4] [1, 1]` or `offsets = [0], sizes = [4], strides = [1]`,
    /// which all break if one does.
    Slice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Between {
        depth: i32,
        kind: BreakKind,
    },
    /// After an opener, and then also before its closer.
    List,
}

/// A possible break before the piece at `at`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) at: usize,
    pub(super) rank: Rank,
    /// An estimate of the indentation of the line that would start here.
    pub(super) indent: usize,
    /// Whether what follows must start a line, unless it fits on one.
    pub(super) hangs: bool,
}

/// Appends the points of a line in order. Those inside a [`Rank::List`] are left for later.
pub(super) fn collect(
    code: BatchView<'_>,
    line: Range<usize>,
    indents: &Indents,
    points: &mut Vec<Point>,
) {
    let pieces = code.pieces;
    let type_colons = count_type_colons(code, line.clone());
    // Brackets of earlier lines that this one has closed, and its own that are open.
    let (mut closed, mut opened) = (0, 0);
    let mut after_function_type = false;
    // The depth of the last colon that may start a line.
    let mut colon_depth = (code.class(line.start) == Class::Colon).then_some(0);
    let mut at = line.start;
    while at < line.end {
        let (piece, level) = (&pieces[at], indents.level(closed));
        let indent = level.continuation + opened * CONTINUATION;
        let depth = opened as i32 - closed as i32;
        if at > line.start
            && (piece.gap == Gap::Space || is_next_slice(code, at))
            && !(piece.class.joins() && at + 1 == line.end)
            && !strands_a_closer(code, at, &line)
            && let Some(kind) = kind_before(code, at, type_colons)
        {
            // In `(A) -> B, C` the function type is one item, so its comma ranks with its arrow.
            let kind = if kind == BreakKind::Operand && after_function_type {
                BreakKind::Conversion
            } else {
                kind
            };
            after_function_type |= piece.class == Class::Arrow
                && code.class(at - 1) == Class::CloseParen
                && code.pieces[at - 1].zone == Zone::Types;
            let indent =
                if kind == BreakKind::Item && opened == 0 { level.content } else { indent };
            let is_later_type = colon_depth == Some(depth) && code.class(at - 1) == Class::Comma;
            let indent = indent + if is_later_type { AFTER_COLON } else { 0 };
            let hangs =
                piece.class.opens() && hangs(code, at, &line) || code.word(at) == b"attributes";
            points.push(Point { at, rank: Rank::Between { depth, kind }, indent, hangs });
            if kind == BreakKind::Types {
                colon_depth = Some(depth);
            }
        }
        at += 1;
        if piece.class.closes() {
            if opened > 0 { opened -= 1 } else { closed += 1 }
        } else if piece.class.opens() {
            let (closer, indent) = (piece.partner(), indent + CONTINUATION);
            let is_list = is_list(code, at - 1, closer.min(line.end))
                && !hangs(code, at - 1, &line)
                && !aligns_items(code, at - 1)
                && !is_attributes(code, at - 1);
            if is_list && closer < line.end {
                points.push(Point { at, rank: Rank::List, indent, hangs: false });
                at = closer + 1;
                continue;
            }
            opened += 1;
            if is_list {
                let rank = Rank::Between { depth: depth + 1, kind: BreakKind::Opener };
                points.push(Point { at, rank, indent, hangs: false });
            }
        }
    }
}

/// Whether `at` opens a list that follows another among an op's operands, as in `[0, 0][4, 4]`.
fn is_next_slice(code: BatchView<'_>, at: usize) -> bool {
    (code.class(at - 1), code.class(at)) == (Class::CloseSquare, Class::OpenSquare)
        && code.pieces[at].zone == Zone::Operands
}

/// Counts the colons that bring in an op's types, but not those inside a region on this line.
fn count_type_colons(code: BatchView<'_>, line: Range<usize>) -> usize {
    let (mut at, mut count) = (line.start, 0);
    while at < line.end {
        let piece = &code.pieces[at];
        count += usize::from(piece.role == Role::TypeColon);
        at = if piece.class.opens() { piece.partner() } else { at + 1 };
    }
    count
}

/// Whether the contents of a bracket, as far as `end`, may move to lines of their own.
fn is_list(code: BatchView<'_>, opener: usize, end: usize) -> bool {
    let (piece, length) = (&code.pieces[opener], end - opener - 1);
    match piece.class {
        _ if piece.role == Role::Region => length > 0,
        _ if length < 2 || piece.role == Role::Regions => false,
        Class::OpenAngle => false,
        Class::OpenParen if code.word(opener - 1) == b"loc" => false,
        Class::OpenParen => !holds_operands_then_types(code, opener, end),
        _ => true,
    }
}

/// Whether a bracket is a clause of its own, whose items go under the first. Opened as a list, it
/// would leave a lone bracket on a line, which reads as the end of the op.
fn hangs(code: BatchView<'_>, opener: usize, line: &Range<usize>) -> bool {
    let (piece, closer) = (&code.pieces[opener], code.pieces[opener].partner());
    if piece.zone == Zone::Nested || piece.role == Role::Region || piece.lead != Lead::Continues {
        return false;
    }
    let clause_follows = || {
        let next = closer + 1 + usize::from(code.class(closer + 1).joins());
        next == line.end && code.starts_continuation(next)
    };
    match piece.class {
        Class::OpenParen => opener == line.start,
        Class::OpenBrace if closer >= line.end => opener == line.start,
        Class::OpenBrace => piece.gap != Gap::Tight && clause_follows(),
        _ => false,
    }
}

/// Whether the brackets hold values and then their types, as in `ins(%a, %b : T, T)`.
fn holds_operands_then_types(code: BatchView<'_>, opener: usize, end: usize) -> bool {
    let mut at = opener + 1;
    while at < end && code.class(at) == Class::Value {
        at += if code.class(at + 1) == Class::Reference { 2 } else { 1 };
        match code.class(at) {
            Class::Comma => at += 1,
            Class::Colon => {
                let is_clause = matches!(code.class(opener - 1), Class::Word | Class::Block);
                return is_clause && (at..end).all(|at| code.class(at) != Class::Value);
            }
            _ => break,
        }
    }
    false
}

fn kind_before(code: BatchView<'_>, at: usize, type_colons: usize) -> Option<BreakKind> {
    let (before, piece) = (&code.pieces[at - 1], &code.pieces[at]);
    if piece.class.closes() || before.class.opens() || piece.opens_region() {
        return None;
    }
    if piece.zone == Zone::Nested {
        return kind_in_brackets(code, at);
    }
    // Never break before a word such as `return` or `my.op`: starting a line, it would read as a new op.
    if piece.lead != Lead::Continues || code.starts_line_statement(at, || true) {
        return None;
    }
    match (before.class, piece.class, piece.zone) {
        (Class::Comma, Class::Word, Zone::Operands)
            if matches!(code.word(at), b"sizes" | b"strides")
                && code.class(at - 2) == Class::CloseSquare =>
        {
            Some(BreakKind::Slice)
        }
        (Class::Comma, Class::Word, Zone::Operands) => Some(BreakKind::Clause),
        (Class::Comma, _, Zone::Results) => Some(BreakKind::Result),
        (Class::Comma, ..) => Some(BreakKind::Operand),
        (.., Zone::Results | Zone::Name) => None,
        (joiner, ..) if joiner.joins() => None,
        // Several colons each give the type of one operand.
        (_, Class::Colon, _) if type_colons > 1 => Some(BreakKind::Space),
        (_, Class::Colon, _) => Some(BreakKind::Types),
        (_, Class::Arrow, _) if before.zone != Zone::Types => Some(BreakKind::Types),
        (_, Class::Arrow, _) => Some(BreakKind::Conversion),
        (_, Class::Word, Zone::Types) if matches!(code.word(at), b"to" | b"into" | b"from") => {
            Some(BreakKind::Conversion)
        }
        (_, Class::Value, _) if before.zone == Zone::Name => {
            (!code.pieces[at + 1].opens_region()).then_some(BreakKind::Space)
        }
        _ => clause_kind(code, at),
    }
}

fn kind_in_brackets(code: BatchView<'_>, at: usize) -> Option<BreakKind> {
    let after_operands = |colon: usize| {
        code.class(colon - 1) == Class::Value
            && code.class(colon - 2) == Class::Comma
            && colon > 2
            && matches!(code.class(colon - 3), Class::Value | Class::Reference)
            && code.class(colon.saturating_sub(4)) != Class::Colon
    };
    match (code.class(at - 1), code.class(at)) {
        (Class::Comma, _) => Some(BreakKind::Item),
        (Class::Colon, _) if at > 2 && code.pieces[at - 1].gap == Gap::Tight => {
            after_operands(at - 1).then_some(BreakKind::Types)
        }
        (joiner, _) if joiner.joins() => None,
        (_, Class::Colon) if after_operands(at) => Some(BreakKind::Types),
        (_, Class::Colon | Class::Arrow) => Some(BreakKind::Conversion),
        // A line that opens with `%name =` ends a batch, so a `<` before it would lose its `>`.
        (_, Class::Value | Class::Reference) if code.class(at + 1) == Class::Equals => None,
        _ => clause_kind(code, at),
    }
}

/// A keyword stays with what follows it, and an operator with its right operand.
fn clause_kind(code: BatchView<'_>, at: usize) -> Option<BreakKind> {
    let (before, piece) = (&code.pieces[at - 1], &code.pieces[at]);
    let is_keyword =
        before.class == Class::Word && !matches!(before.zone, Zone::Name | Zone::Types);
    match (before.class, piece.class) {
        (Class::Minus | Class::Arithmetic | Class::Comparison | Class::Scope, _) => None,
        (_, Class::Equals | Class::Comma | Class::Scope) => None,
        (_, Class::Minus | Class::Arithmetic | Class::Comparison) => Some(BreakKind::Space),
        // These bind more tightly than `+` and `-`, where a sum should break.
        (_, Class::Word) if matches!(code.word(at), b"mod" | b"floordiv" | b"ceildiv") => None,
        (_, Class::Word) if code.word(at) == b"attributes" => {
            (!WrittenOp::alone(code.word(at - 1)).is_any_module()).then_some(BreakKind::Clause)
        }
        (Class::CloseSquare, Class::OpenSquare) => Some(BreakKind::Slice),
        (Class::Word, Class::Word)
            if code.word(at).starts_with(b"affine_") && before.zone == Zone::Name =>
        {
            Some(BreakKind::Map)
        }
        (Class::Word, Class::Word) => {
            let next = code.pieces.get(at + 1)?;
            let has_arguments = next.class == Class::OpenParen && next.gap == Gap::Tight;
            (has_arguments || next.class == Class::Equals).then_some(BreakKind::Clause)
        }
        (_, Class::Word) => Some(BreakKind::Clause),
        _ if is_keyword || code.word(at - 1) == b"attributes" => None,
        (_, Class::OpenBrace | Class::OpenAngle) => Some(BreakKind::Clause),
        (Class::Word, _) => None,
        _ if piece.role == Role::Regions => None,
        _ => Some(BreakKind::Space),
    }
}
