//! What can be asked about a statement.

use bstr::{BStr, BString, ByteSlice};
use hashbrown::HashSet;

use super::{Editor, StatementId, StatementPlace};
use crate::outline::Form;
use crate::outline::names::{Act, Mention, NameKind};
use crate::syntax::{Error, scan};

/// What a statement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// An op, in generic or custom syntax.
    Op,
    /// `^bb1(%a: i8):`
    Label,
    /// `#name = ...` or `!name = ...`
    Alias,
    /// `{-# ... #-}`
    Resources,
}

/// # Questions
impl Editor {
    /// The statements that stand in no region.
    pub fn statements(&mut self) -> Result<Vec<StatementId>, Error> {
        self.commit()?;
        Ok((0..self.chunks.len()).flat_map(|chunk| self.children(chunk, 0)).collect())
    }

    /// Every statement, or one and all that it holds, in the order of the text.
    pub fn walk(&mut self, root: Option<StatementId>) -> Result<Vec<StatementId>, Error> {
        if let Some(root) = root {
            let StatementPlace { chunk, statement } = self.settled(root)?;
            let all = statement..self.chunks[chunk].outline.statements[statement].next();
            return Ok(all.map(|inner| self.id(chunk, inner)).collect());
        }
        self.commit()?;
        let numbers = self.chunks.iter().flat_map(|chunk| &chunk.numbers);
        Ok(numbers.map(|&number| StatementId { number, stamp: self.stamp }).collect())
    }

    /// What it is.
    pub fn kind(&mut self, statement: StatementId) -> Result<StatementKind, Error> {
        let StatementPlace { chunk, statement } = self.settled(statement)?;
        Ok(match self.chunks[chunk].outline.statements[statement].form {
            Form::Label => StatementKind::Label,
            Form::Alias => StatementKind::Alias,
            Form::Metadata => StatementKind::Resources,
            Form::Generic | Form::Function | Form::Custom => StatementKind::Op,
        })
    }

    /// The op's name with its dialect, even where that is left out: `func.return` for `return`.
    pub fn op_name(&mut self, statement: StatementId) -> Result<Option<BString>, Error> {
        let mut place = self.settled(statement)?;
        let view = self.view(place.chunk);
        // A short name depends on the ops around it.
        if view
            .outline
            .op_name(view.text, place.statement)
            .is_some_and(|name| !name.contains(&b'.'))
            && self.has_edited_surroundings(place)
        {
            place = self.current(statement)?;
        }
        let view = self.view(place.chunk);
        Ok(view
            .outline
            .full_op_name(view.text, place.statement)
            .map(|name| name.into_owned().into()))
    }

    /// Its text, with that of its regions.
    pub fn text_of(&mut self, statement: StatementId) -> Result<&BStr, Error> {
        let place = self.settled(statement)?;
        Ok(self.text[self.bytes(place)].as_bstr())
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&mut self, statement: StatementId) -> Result<usize, Error> {
        let place = self.settled(statement)?;
        let start = self.bytes(place).start;
        Ok(self.pending.moved_line(&self.text, start, self.lines.holding(start) + 1))
    }

    /// The statement in whose region it stands.
    pub fn parent(&mut self, statement: StatementId) -> Result<Option<StatementId>, Error> {
        let StatementPlace { chunk, statement } = self.settled(statement)?;
        Ok(self.chunks[chunk].outline.parent(statement).map(|parent| self.id(chunk, parent)))
    }

    /// The statements that stand directly in each of its regions.
    pub fn regions(&mut self, statement: StatementId) -> Result<Vec<Vec<StatementId>>, Error> {
        let StatementPlace { chunk, statement } = self.settled(statement)?;
        let regions = self.chunks[chunk].outline.regions_of(statement);
        Ok(regions.map(|region| self.children(chunk, region).collect()).collect())
    }

    /// The symbol that it defines, without the `@`.
    pub fn symbol(&mut self, statement: StatementId) -> Result<Option<BString>, Error> {
        let StatementPlace { chunk, statement } = self.settled(statement)?;
        let view = self.view(chunk);
        let mention = view.names.symbol_of(statement).map(|index| &view.names.mentions[index]);
        Ok(mention.map(|mention| mention.key(view.text).into_owned().into()))
    }

    /// The names before an op's `=`, with their `%`.
    pub fn results(&mut self, statement: StatementId) -> Result<Vec<BString>, Error> {
        let place = self.settled(statement)?;
        let text = self.view(place.chunk).text;
        Ok(self.result_mentions(place).map(|(_, mention)| mention.spelling(text).into()).collect())
    }

    /// The values that it uses outside its regions, each with its `%` and any `#1`.
    pub fn operands(&mut self, statement: StatementId) -> Result<Vec<BString>, Error> {
        let place = self.settled(statement)?;
        let text = self.view(place.chunk).text;
        let spelt = |mention: &Mention| {
            let span = mention.span();
            let has_number = text[span.end..].starts_with(b"#");
            let end = if has_number { scan::digits_end(text, span.end + 1) } else { span.end };
            text[span.start..end].into()
        };
        Ok(self.operand_mentions(place).map(spelt).collect())
    }

    /// The ops whose results it uses outside its regions, each once.
    pub fn producers(&mut self, statement: StatementId) -> Result<Vec<StatementId>, Error> {
        let place = self.current(statement)?;
        let mentions = &self.chunks[place.chunk].names.mentions;
        let definitions =
            self.operand_mentions(place).filter_map(Mention::target).map(|index| &mentions[index]);
        let results = definitions.filter(|mention| self.is_result(place.chunk, mention));
        Ok(self.distinct(place.chunk, results.map(Mention::statement)))
    }

    /// The statements that use its results, each once.
    pub fn users(&mut self, statement: StatementId) -> Result<Vec<StatementId>, Error> {
        let place = self.current(statement)?;
        let view = self.view(place.chunk);
        let all = self
            .result_mentions(place)
            .flat_map(|(index, _)| view.names.mentions_of(view.outline, index));
        let uses =
            all.map(|index| &view.names.mentions[index]).filter(|mention| !mention.defines());
        let mut users: Vec<_> = uses.map(Mention::statement).collect();
        users.sort_unstable();
        Ok(self.distinct(place.chunk, users))
    }

    /// The comments on the lines directly above it, and those on its lines outside its regions.
    pub fn comments(&mut self, statement: StatementId) -> Result<Vec<BString>, Error> {
        let StatementPlace { chunk, statement } = self.current(statement)?;
        let view = self.view(chunk);
        let (text, own) = (view.text, view.outline.bytes_of(statement));
        let mut start = scan::line_start(text, own.start);
        while start > 0
            && text[scan::line_start(text, start - 1)..start].trim_ascii_start().starts_with(b"//")
        {
            start = scan::line_start(text, start - 1);
        }
        // The rest of the line that opens a region is still the op's own.
        let regions =
            view.outline.regions_of(statement).map(|region| view.outline.bytes_in(region));
        let inside: Vec<_> =
            regions.map(|bytes| scan::next_line(text, bytes.start)..bytes.end).collect();
        let comments = view.outline.comments_in(&(start..scan::next_line(text, own.end))).iter();
        let spans = comments.map(|span| span.start as usize..span.end as usize);
        let own = spans.filter(|span| !inside.iter().any(|region| region.contains(&span.start)));
        Ok(own.map(|span| text[span].trim_ascii_end().into()).collect())
    }

    /// Whether a pending edit touches the first line of an op around this one.
    fn has_edited_surroundings(&self, StatementPlace { chunk, statement }: StatementPlace) -> bool {
        self.chunks[chunk].outline.outwards(statement).any(|statement| {
            let start = self.bytes(StatementPlace { chunk, statement }).start;
            self.pending.touches(&self.whole_lines(&(start..start)))
        })
    }

    fn children(&self, chunk: usize, region: usize) -> impl Iterator<Item = StatementId> {
        self.chunks[chunk].outline.children(region).map(move |child| self.id(chunk, child))
    }

    fn distinct(
        &self,
        chunk: usize,
        statements: impl IntoIterator<Item = usize>,
    ) -> Vec<StatementId> {
        let mut seen = HashSet::new();
        let first_times = statements.into_iter().filter(|&statement| seen.insert(statement));
        first_times.map(|statement| self.id(chunk, statement)).collect()
    }

    /// The names that a statement has outside its regions, each with its index.
    pub(super) fn mentions(
        &self,
        StatementPlace { chunk, statement }: StatementPlace,
    ) -> impl Iterator<Item = (usize, &Mention)> {
        let view = self.view(chunk);
        let all = view.names.within(&view.outline.bytes_of(statement));
        all.map(move |index| (index, &view.names.mentions[index]))
            .filter(move |(_, mention)| mention.statement() == statement)
    }

    fn is_result(&self, chunk: usize, mention: &Mention) -> bool {
        let form = self.chunks[chunk].outline.statements[mention.statement()].form;
        mention.kind == NameKind::Value && mention.act == Act::Defines && form != Form::Label
    }

    fn result_mentions(&self, place: StatementPlace) -> impl Iterator<Item = (usize, &Mention)> {
        self.mentions(place).take_while(move |(_, mention)| self.is_result(place.chunk, mention))
    }

    fn operand_mentions(&self, place: StatementPlace) -> impl Iterator<Item = &Mention> {
        let all = self.mentions(place).map(|(_, mention)| mention);
        all.filter(|mention| mention.kind == NameKind::Value && !mention.defines())
    }
}
