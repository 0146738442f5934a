//! Reads a chunk as batches of pieces, about one statement each, and matches their brackets.

use memchr::{memchr, memchr2};

use super::piece::{Class, Gap, Piece, width};
use super::unclosed;
use crate::syntax::token::{Kind, Lexer, Token};
use crate::syntax::{Error, quote, scan};

/// A batch ends before a line that opens with `%name =` or `#name =`.
const LOOKAHEAD: usize = 2;

/// The pieces at `1..end` are to be laid out. The one before and those after are context.
pub(super) struct Batch<'a> {
    pub(super) pieces: &'a mut [Piece],
    pub(super) end: usize,
}

struct Opener {
    class: Class,
    start: u32,
    index: u32,
}

pub(super) struct Reader<'a> {
    text: &'a [u8],
    lexer: Lexer<'a>,
    pieces: Vec<Piece>,
    open: Vec<Opener>,
    /// How many of `open` are from earlier batches.
    earlier: usize,
    /// Each `<` that may yet find its `>`, with the length of `open` at it.
    angles: Vec<(u32, usize)>,
    /// The index of the last piece with a line break before it or in it.
    last_break: usize,
    /// Where reading started.
    origin: usize,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        let mut pieces = Vec::with_capacity(64);
        pieces.push(Piece::new(Class::Edge, 0, 0, Gap::Tight));
        Self {
            text,
            lexer: Lexer::new(text),
            pieces,
            open: Vec::new(),
            earlier: 0,
            angles: Vec::new(),
            last_break: 0,
            origin: 0,
            finished: false,
        }
    }

    /// The last batch ends with a [`Class::Edge`] piece, whose gap is the rest of the chunk.
    pub(super) fn next_batch(&mut self) -> Result<Option<Batch<'_>>, Error> {
        if self.finished {
            return Ok(None);
        }
        self.forget_batch();
        let mut previous_end = self.pieces[self.pieces.len() - 1].end;
        while let Some(token) = self.lexer.next() {
            let token = token?;
            if token.kind == Kind::Comment {
                continue;
            }
            let piece = self.read(token, previous_end)?;
            previous_end = piece.end;
            self.pieces.push(piece);
            if piece.class == Class::Equals && self.at_boundary() {
                let end = self.pieces.len() - LOOKAHEAD;
                return Ok(Some(Batch { pieces: &mut self.pieces, end }));
            }
        }
        if let Some(opener) = self.open.last() {
            return Err(unclosed::error(self.text, opener.start as usize));
        }
        self.finished = true;
        let length = self.text.len() as u32;
        self.pieces.push(Piece::new(Class::Edge, length, length, Gap::Break));
        Ok(Some(Batch { end: self.pieces.len(), pieces: &mut self.pieces }))
    }

    /// Goes on from the start of a later line, with the same brackets open.
    pub(super) fn skip_to(&mut self, line: usize) {
        self.pieces.clear();
        self.pieces.push(Piece::new(Class::Edge, line as u32, line as u32, Gap::Tight));
        (self.lexer, self.origin) = (Lexer::starting_at(self.text, line), line);
    }

    /// Whether a later `>` could still find a `<`.
    pub(super) fn awaits_angle(&self) -> bool {
        !self.angles.is_empty()
    }

    fn forget_batch(&mut self) {
        self.pieces.drain(..self.pieces.len().saturating_sub(LOOKAHEAD + 1));
        self.earlier = self.open.len();
        self.angles.clear();
        self.last_break = 1;
    }

    fn at_boundary(&self) -> bool {
        let [_, .., before, name, _] = &self.pieces[..] else { return false };
        name.written == Gap::Break
            && matches!(name.class, Class::Value | Class::Reference)
            && !(before.class.joins() || before.class == Class::OpenBrace)
            && self.open.last().is_none_or(|opener| opener.class == Class::OpenBrace)
    }

    #[inline]
    fn read(&mut self, token: Token, previous_end: u32) -> Result<Piece, Error> {
        let gap = self.gap(previous_end as usize, token.start as usize);
        let mut piece = Piece::new(Class::Other, token.start, token.end, gap);
        piece.class = match token.kind {
            Kind::Word => Class::Word,
            Kind::Number => Class::Number,
            Kind::Value => Class::Value,
            Kind::Block => Class::Block,
            Kind::Reference => Class::Reference,
            Kind::Arrow => Class::Arrow,
            Kind::String => self.measure(&mut piece, Class::String),
            Kind::Symbol => self.measure(&mut piece, Class::Symbol),
            Kind::Dialect => self.measure(&mut piece, Class::Dialect),
            Kind::MetadataOpen => self.open(&mut piece, Class::OpenMetadata),
            Kind::MetadataClose => {
                self.close(&mut piece, Class::OpenMetadata, Class::CloseMetadata)?
            }
            Kind::Punctuation(byte) => self.punctuation(&mut piece, byte)?,
            Kind::Comment => Class::Other,
        };
        Ok(piece)
    }

    #[inline]
    fn gap(&mut self, start: usize, end: usize) -> Gap {
        match &self.text[start..end] {
            [] if start > self.origin => Gap::Tight,
            b" " if start > self.origin => Gap::Space,
            gap if start > self.origin
                && gap[0] != b'\n'
                && memchr2(b'\n', b'\r', gap).is_none() =>
            {
                Gap::Blanks
            }
            _ => {
                self.last_break = self.pieces.len();
                Gap::Break
            }
        }
    }

    #[inline]
    fn punctuation(&mut self, piece: &mut Piece, byte: u8) -> Result<Class, Error> {
        let next = self.text.get(piece.end as usize).copied().unwrap_or(b' ');
        Ok(match (byte, next) {
            (b',', _) => Class::Comma,
            (b'(', _) => self.open(piece, Class::OpenParen),
            (b'[', _) => self.open(piece, Class::OpenSquare),
            (b'{', _) => self.open(piece, Class::OpenBrace),
            (b')', _) => self.close(piece, Class::OpenParen, Class::CloseParen)?,
            (b']', _) => self.close(piece, Class::OpenSquare, Class::CloseSquare)?,
            (b'}', _) => self.close(piece, Class::OpenBrace, Class::CloseBrace)?,
            (b':', b':') => self.pair(piece, Class::Scope),
            (b'<' | b'>' | b'=' | b'!', b'=') | (b'=', b'>') => self.pair(piece, Class::Comparison),
            (b':', _) => Class::Colon,
            (b'=', _) => Class::Equals,
            (b'-', _) => Class::Minus,
            (b'+' | b'*', _) => Class::Arithmetic,
            (b'<', _) => {
                self.angles.push((self.pieces.len() as u32, self.open.len()));
                Class::Other
            }
            (b'>', _) => self.close_angle(piece),
            (0..=0x1F | 0x7F.., _) => return Err(stray_character(self.text, piece.start as usize)),
            _ => Class::Other,
        })
    }

    fn pair(&mut self, piece: &mut Piece, class: Class) -> Class {
        (piece.end, piece.width) = (piece.end + 1, 2);
        self.lexer = Lexer::starting_at(self.text, piece.end as usize);
        class
    }

    fn measure(&mut self, piece: &mut Piece, class: Class) -> Class {
        let mut spelling = piece.spelling(self.text);
        if class == Class::Dialect
            && let Some(length) = memchr(b'\n', spelling)
        {
            spelling = spelling[..length].trim_ascii_end();
            piece.spans_lines = true;
            self.last_break = self.pieces.len();
        }
        piece.width = width(spelling) as u32;
        class
    }

    fn open(&mut self, piece: &mut Piece, class: Class) -> Class {
        (piece.partner, piece.spans_lines) = (u32::MAX, true);
        self.open.push(Opener { class, start: piece.start, index: self.pieces.len() as u32 });
        class
    }

    #[inline]
    fn close(&mut self, piece: &mut Piece, opener: Class, class: Class) -> Result<Class, Error> {
        let Some(innermost) = self.open.pop_if(|innermost| innermost.class == opener) else {
            return Err(self.unmatched(piece));
        };
        let depth = self.open.len();
        while self.angles.pop_if(|angle| angle.1 > depth).is_some() {}
        if depth < self.earlier {
            self.earlier = depth;
        } else {
            self.link(innermost.index, piece);
        }
        Ok(class)
    }

    fn close_angle(&mut self, piece: &mut Piece) -> Class {
        let depth = self.open.len();
        let Some((index, _)) = self.angles.pop_if(|angle| angle.1 == depth) else {
            return Class::Other;
        };
        self.pieces[index as usize].class = Class::OpenAngle;
        self.link(index, piece);
        Class::CloseAngle
    }

    fn link(&mut self, index: u32, closer: &mut Piece) {
        closer.partner = index;
        let partner = self.pieces.len() as u32;
        let opener = &mut self.pieces[index as usize];
        (opener.partner, opener.spans_lines) = (partner, self.last_break > index as usize);
    }

    #[cold]
    fn unmatched(&self, closer: &Piece) -> Error {
        let span = closer.start as usize..closer.end as usize;
        let found = quote(closer.spelling(self.text));
        let Some(opener) = self.open.last() else {
            return Error::syntax(format!("{found} closes nothing")).with_label(span, "not opened");
        };
        let start = opener.start as usize;
        if opener.class == Class::OpenMetadata {
            return Error::syntax(format!("{found} does not match `{{-#`"))
                .with_label(span, "expected `#-}`")
                .with_label(start..start + 3, "opened here");
        }
        scan::mismatched(self.text, start, span.start)
    }
}

#[cold]
fn stray_character(text: &[u8], at: usize) -> Error {
    let character = text[at..].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let (name, length) = match character {
        Some(character) => (format!("U+{:04X}", character as u32), character.len_utf8()),
        None => (format!("byte 0x{:02X}", text[at]), 1),
    };
    let problem = match text[at] {
        0x1B => "starts a terminal's colour or control code",
        0x80.. => "is not ASCII",
        _ => "is a control character",
    };
    Error::syntax(format!("{name} {problem}"))
        .with_label(at..at + length, "here")
        .with_help("MLIR allows it only in a string, a comment or a dialect body")
}
