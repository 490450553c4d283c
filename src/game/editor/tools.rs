//! Painting, dragging the ends and typing numbers, by pointer and by keyboard.

use crate::{
    game::{Game, input::Command, screen::Mode},
    maze::{Cell, Direction, Maze},
    play::edit::{Brush, Document, Edit},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) enum Tool {
    #[default]
    Wall,
    Floor,
    Mud,
    Entrance,
    Exit,
    MoreExits,
}

impl Tool {
    pub const ALL: [(Self, Command); 6] = [
        (Self::Wall, Command::ToolWall),
        (Self::Floor, Command::ToolFloor),
        (Self::Mud, Command::ToolMud),
        (Self::Entrance, Command::ToolEntrance),
        (Self::Exit, Command::ToolExit),
        (Self::MoreExits, Command::ToolMoreExits),
    ];

    pub fn of(command: Command) -> Option<Self> {
        let found = Self::ALL.into_iter().find(|&(_, key)| key == command);
        found.map(|(tool, _)| tool)
    }
}

/// What a drag is doing, and the tile that it has got to.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Paint(Brush, Cell),
    Entrance,
    Exit(Cell),
    Done,
}

impl Drag {
    /// An end under the pointer is picked up, whatever the tool. Painting what is there erases it.
    fn begin(maze: &Maze, tool: Tool, cell: Cell, erase: bool) -> Self {
        match tool {
            _ if erase => Self::Paint(Brush::Floor, cell),
            Tool::MoreExits => Self::Done,
            _ if cell == maze.start() => Self::Entrance,
            _ if maze.is_exit(cell) => Self::Exit(cell),
            Tool::Entrance => Self::Entrance,
            Tool::Exit => Self::Exit(maze.exits()[0]),
            Tool::Wall if maze.is_open(cell) => Self::Paint(Brush::Wall, cell),
            Tool::Mud if maze.cost(cell) == 1 => Self::Paint(Brush::Mud, cell),
            Tool::Wall | Tool::Mud | Tool::Floor => Self::Paint(Brush::Floor, cell),
        }
    }
}

impl Game<'_> {
    pub(in crate::game) fn drag(&mut self, to: Cell, erase: bool) {
        let (tool, editing) = (self.screen.tool, self.screen.mode == Mode::Edit);
        let Some(bench) = self.workshop.0.as_mut().filter(|_| editing) else {
            return;
        };
        self.screen.cursor = to;
        bench.typed.clear();
        let Some(maze) = bench.maze() else { return };
        let is_first = bench.drag.is_none();
        let (next, edit) = match bench
            .drag
            .unwrap_or_else(|| Drag::begin(maze, tool, to, erase))
        {
            Drag::Paint(brush, from) => (Drag::Paint(brush, to), Edit::Paint { brush, from, to }),
            // A dragged end passes over walls without knocking them down.
            Drag::Entrance | Drag::Exit(_)
                if !is_first && (!maze.is_open(to) || maze.is_exit(to)) =>
            {
                return;
            }
            Drag::Entrance => (Drag::Entrance, Edit::MoveEntrance(to)),
            Drag::Exit(from) => (Drag::Exit(to), Edit::MoveExit { from, to }),
            Drag::Done if !is_first => return,
            Drag::Done if maze.is_exit(to) => (Drag::Done, Edit::RemoveExit(to)),
            Drag::Done => (Drag::Done, Edit::AddExit(to)),
        };
        if is_first {
            bench.editor.begin_drag();
        }
        bench.drag = Some(next);
        self.edit(edit);
    }

    pub(in crate::game) fn end_drag(&mut self) {
        if let Some(bench) = self
            .workshop
            .0
            .as_mut()
            .filter(|bench| bench.drag.is_some())
        {
            bench.drag = None;
            bench.editor.end_drag();
            self.keep_draft();
        }
    }

    pub(in crate::game) fn move_cursor(&mut self, way: Direction) {
        let size = self.scenes()[0].size();
        let (cursor, last) = (self.screen.cursor, size.last());
        // A resize may have left the cursor outside.
        let cursor = Cell::new(cursor.row.min(last.row), cursor.col.min(last.col));
        self.screen.cursor = Some(cursor.toward(way))
            .filter(|&to| size.contains(to))
            .unwrap_or(cursor);
        if let Some(bench) = &mut self.workshop.0 {
            bench.typed.clear();
        }
    }

    pub(in crate::game) fn type_rice(&mut self, key: char) {
        let cell = self.screen.cursor;
        let Some(bench) = &mut self.workshop.0 else {
            return;
        };
        let Document::Board(board) = bench.editor.document() else {
            return;
        };
        let (old, mut typed) = (board.get(cell), bench.typed.clone());
        match key {
            '#' => return self.edit(Edit::SetRice(cell, old.is_none().then_some(0))),
            '-' => typed = "-".into(),
            '\u{8}' => typed = (old.unwrap_or(0) / 10).to_string(),
            digit => typed.push(digit),
        }
        match typed.parse() {
            Ok(rice) => {
                bench.typed = typed;
                self.edit(Edit::SetRice(cell, Some(rice)));
            }
            Err(_) if typed == "-" => bench.typed = typed,
            Err(_) => self.toast(crate::text::msg!("editor-too-many-digits")),
        }
    }

    pub(in crate::game) fn editor_command(&mut self, command: Command) {
        self.end_drag();
        let Some(bench) = &mut self.workshop.0 else {
            return;
        };
        match command {
            Command::Undo => bench.editor.undo(),
            Command::Redo => bench.editor.redo(),
            Command::New => return self.edit(Edit::Clear),
            Command::Confirm => return self.test_play(),
            Command::Auto if bench.maze().is_none() => return self.type_rice('#'),
            Command::Auto => {
                self.drag(self.screen.cursor, false);
                return self.end_drag();
            }
            _ => return,
        }
        bench.typed.clear();
        self.keep_draft();
    }
}
