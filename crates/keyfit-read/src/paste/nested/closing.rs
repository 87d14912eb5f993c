//! What a bracket turns out to have been, once it closes or fails to.

use super::Nest;
use crate::Problem;
use crate::cursor::Cursor;
use crate::error::Place;
use crate::paste::Found;
use crate::paste::frame::{Bracket, Frame};
use crate::paste::label::Name;
use crate::paste::token::closer_of;

impl Nest {
    pub(super) fn close(
        &mut self,
        closer: char,
        place: Place,
        follows_data: bool,
        cursor: &Cursor,
    ) {
        match self.frames[1..].iter().rposition(|frame| closer_of(frame.opener) == closer) {
            Some(index) => self.abandon_to(index + 2, cursor),
            None if self.top().has_data() => self.top().note_flaw(place, Problem::Unopened(closer)),
            // A paste may start within a call or a block, but not within a list.
            None if closer == ']' && (follows_data || !self.found.is_empty())
                || closer == '}' && follows_data =>
            {
                let error = cursor.error(place, Problem::Unopened(closer));
                return match self.found.iter_mut().rfind(|found| !found.is_doubtful) {
                    Some(last) => last.spoil(error),
                    None => self.push(Found::new(Err(error), place, Name::None)),
                };
            }
            None => return,
        }
        let Some(mut frame) = self.frames.pop() else { return };
        frame.settle();
        if frame.splits_rows && frame.cells.len() > 0 {
            frame.split_row();
        }
        let holds_grids = self.found[frame.found_before..].iter().any(|found| !found.is_doubtful);
        if frame.kind != Bracket::Code && frame.rows_seen > 0 && !frame.wraps_one_row() {
            self.close_grid(frame, holds_grids, place, cursor);
        } else if holds_grids {
            self.close_around_grids(&frame, cursor);
        } else {
            self.close_row(frame, cursor);
        }
    }

    fn close_grid(&mut self, mut frame: Frame, holds_grids: bool, end: Place, cursor: &Cursor) {
        frame.reject_loose_cells();
        if holds_grids {
            // `[[0, 1], [[1, 0]]]`, or a bracket that the next grid's bracket closed by mistake.
            let inner = self.found[frame.found_before].place;
            if frame.opener == '(' || frame.tally.is_code() {
                return self.close_around_grids(&frame, cursor);
            }
            frame.note_flaw(inner, Problem::not_a_cell(&frame.opener.to_string()));
        }
        self.found.truncate(frame.found_before);
        let rows =
            frame.flaw.map_or(Ok(frame.rows), |(place, problem)| Err(cursor.error(place, problem)));
        let is_doubtful =
            frame.tally.is_code() && !matches!(frame.name, Name::Role { is_field: true, .. });
        self.push(Found {
            is_doubtful,
            end_line: end.line,
            ..Found::new(rows, frame.place, frame.name)
        });
        self.top().holds_grids();
        self.follows_data = !is_doubtful;
    }

    /// Closes a call, an object or a list of grids.
    fn close_around_grids(&mut self, frame: &Frame, cursor: &Cursor) {
        let is_field = |found: &Found| matches!(found.name, Name::Role { is_field: true, .. });
        let mut inside = self.found.split_off(frame.found_before);
        // An object with the fields `key` and `lock` may have any others.
        let has_both_fields = frame.has_both_fields();
        inside.retain(|found| !found.is_doubtful && (!has_both_fields || is_field(found)));
        if has_both_fields && inside.len() > 2 {
            let again = inside[if inside[0].name == inside[1].name { 1 } else { 2 }].place;
            inside.truncate(2);
            inside[0].spoil(cursor.error(again, Problem::ExtraField));
        }
        let is_plural =
            frame.is_assigned && frame.kind != Bracket::Code && frame.name.role().is_some();
        match &mut inside[..] {
            // `key = np.array([[…]])`, `"key": {"rows": [[…]]}`.
            [only]
                if only.name == Name::None
                    || (only.name.role().is_none()
                        && frame.is_assigned
                        && frame.name.role().is_some()) =>
            {
                only.name = frame.name;
            }
            // `keys = [[[…]], [[…]]]`.
            all if is_plural
                && all.iter().all(|found| found.name == Name::None && !found.is_bound_to_next) =>
            {
                all.iter_mut().for_each(|found| found.name = frame.name);
            }
            [first, _] => first.is_bound_to_next = true,
            _ => {}
        }
        if let [only] = &inside[..] {
            self.top().note_field(only.name);
        }
        self.found.append(&mut inside);
        self.top().label.spend();
        self.top().holds_grids();
    }

    /// Closes a row, or something with no data in it.
    fn close_row(&mut self, mut frame: Frame, cursor: &Cursor) {
        let place = frame.place;
        let is_empty = frame.is_empty();
        let only_cell =
            frame.cells.only_cell().filter(|_| frame.flaw.is_none() && !frame.has_comma);
        self.follows_subscript = frame.kind == Bracket::Subscript;
        if let Some(is_bump) = only_cell.filter(|_| {
            frame.opener == '(' && matches!(frame.kind, Bracket::Conversion | Bracket::List)
        }) {
            return self.top().number(place, if is_bump { "1" } else { "0" });
        }
        let is_row_of_junk = frame.kind == Bracket::List
            && !is_empty
            && frame.opener == '['
            && self.top().opener == '[';
        let is_row = is_row_of_junk
            || frame.has_data() && !matches!(frame.kind, Bracket::Subscript | Bracket::Conversion);
        if is_row && self.top().takes_data() {
            let row = frame.only_row.take().map_or(frame.cells, |(row, _)| row);
            self.top().row(place, row, frame.opener, frame.flaw, frame.tally);
            self.follows_data = true;
            return;
        }
        // `key = [0, 1]` or `key = []`: worth a word if no better grid turns up.
        let is_type = cursor.rest()[1..].starts_with(|c: char| c == '[' || c.is_alphabetic());
        if (is_row || is_empty && !is_type && (frame.opener == '[' || frame.is_assigned))
            && frame.kind == Bracket::List
            && frame.opener != '('
            && !self.top().takes_data()
        {
            let error =
                cursor.error(place, if is_row { Problem::NotNested } else { Problem::EmptyGrid });
            let is_doubtful = !matches!(frame.name, Name::Role { is_field: true, .. });
            self.push(Found { is_doubtful, ..Found::new(Err(error), place, frame.name) });
            self.follows_data = is_row;
        } else if is_empty && frame.kind == Bracket::List {
            self.top().empty_list(place);
        } else {
            self.top().junk(place, &frame.opener.to_string(), false);
            // `case["lock"] =`, or a heading such as `[lock]`.
            if let Some(role) = frame
                .label
                .name()
                .role()
                .filter(|_| frame.opener != '{' && frame.kind != Bracket::Code)
            {
                self.top().label.mention(role);
            }
        }
    }

    /// Gives up on the innermost brackets until `depth` frames remain. The innermost that held data
    /// is reported, in place of any grids inside that had not yet made a pair.
    pub(super) fn abandon_to(&mut self, depth: usize, cursor: &Cursor) {
        let mut error = None;
        while self.frames.len() > depth {
            let Some(frame) = self.frames.pop() else { return };
            let holds_grids = !frame.is_block()
                && self.found[frame.found_before..].iter().any(|found| !found.is_doubtful);
            let is_data = frame.has_data()
                && !frame.tally.is_code()
                && (frame.opener != '(' || frame.rows_seen > 0);
            if is_data || holds_grids || (error.is_some() && !frame.is_block()) {
                let unclosed = || cursor.error(frame.place, Problem::Unclosed(frame.opener));
                let error = error.get_or_insert_with(unclosed).clone();
                let mut inside = self.found.split_off(frame.found_before).into_iter();
                let mut pairs = Vec::new();
                while let Some(first) = inside.next() {
                    if first.is_bound_to_next {
                        pairs.extend([first].into_iter().chain(inside.next()));
                    }
                }
                self.found.append(&mut pairs);
                self.push(Found::new(Err(error), frame.place, frame.name));
            }
        }
    }
}
