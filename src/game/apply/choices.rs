//! Putting a board on the table: random, built in, a level, the daily maze, or the next of its kind.

use std::sync::Arc;

use crate::{
    game::{
        Game,
        intent::{Choice, RiceRecipe},
        screen::{Dialog, Mode},
        tasks::Kind,
    },
    generate::{Recipe, fresh_seed, generate},
    play::{Challenge, Day, Level, Pick, Puzzle, Sight},
    rice::{Board, Goal},
    store::Origin,
    text::msg,
};

/// A board and its table take sixteen bytes a cell.
const MOST_RANDOM_RICE: usize = 4096 * 4096;

impl Game<'_> {
    pub(in crate::game) fn play(&mut self, choice: Choice) {
        let making = |size| (Kind::Board, msg!("task-generating"), size);
        match choice {
            Choice::Recipe(recipe) => self.start(
                making(Some(recipe.size)),
                move |progress| generate(&recipe, progress),
                move |game, made| {
                    game.preferences.recipe = recipe;
                    game.set_maze(made.maze, Origin::Recipe(recipe), made.notes);
                },
            ),
            Choice::Building(recipe) => self.watch_building(recipe),
            Choice::Quick(difficulty) => self.start(
                making(None),
                move |_| Ok(difficulty.pick(fresh_seed())),
                move |game,
                      Pick {
                          puzzle,
                          recipe,
                          measures,
                      }| {
                    game.set_puzzle(puzzle, Origin::Quick(difficulty, recipe));
                    let (decisions, depth) = (measures.decisions, measures.depth);
                    game.walk.idea =
                        Some(msg!("about-measures", decisions = decisions, depth = depth));
                },
            ),
            Choice::Level(id) => match Level::find(id).map(|level| &level.challenge) {
                Some(Challenge::Maze(puzzle)) => {
                    self.set_puzzle(puzzle.clone(), Origin::Level(id.into()));
                }
                Some(Challenge::Rice(board)) => {
                    self.set_board(Arc::clone(board), Goal::Most, Origin::Level(id.into()));
                }
                None => {}
            },
            Choice::BuiltIn(which) => {
                self.set_maze(which.maze(), Origin::BuiltIn(which), Vec::new());
            }
            Choice::TextbookRice => {
                self.set_board(Board::textbook().into(), Goal::Most, Origin::Other);
            }
            Choice::Rice(recipe) => self.start(
                making(Some(recipe.size)),
                move |_| {
                    if recipe.size.tiles() > MOST_RANDOM_RICE {
                        return Err(msg!("design-rice-too-large", most = MOST_RANDOM_RICE));
                    }
                    Ok(Board::random(recipe.size, recipe.seed, recipe.walls))
                },
                move |game, board| {
                    game.pig.recipe = recipe;
                    game.set_board(board.into(), game.pig.run.goal(), Origin::Other);
                },
            ),
        }
    }

    pub(super) fn play_daily(&mut self) {
        let today = Day::today();
        self.start(
            (Kind::Board, msg!("task-generating"), None),
            move |_| Ok(today.pick().puzzle),
            move |game, puzzle: Puzzle| game.set_puzzle(puzzle, Origin::Daily(today)),
        );
    }

    /// Another board of the kind that is on the table.
    pub(super) fn play_another(&mut self) {
        let seed = fresh_seed();
        let choice = match (&self.walk.origin, &self.building.0) {
            _ if self.on_rice() => Choice::Rice(RiceRecipe {
                seed,
                ..self.pig.recipe
            }),
            (_, Some(site)) => Choice::Building(Recipe {
                seed,
                ..site.recipe
            }),
            (Origin::Quick(difficulty, _), _) => Choice::Quick(*difficulty),
            _ => Choice::Recipe(Recipe {
                seed,
                ..self.preferences.recipe
            }),
        };
        // Someone who is watching wants to watch the next one too.
        self.walk.wishes.auto = self.screen.mode == Mode::Watch;
        self.play(choice);
    }

    /// What follows a win: the next level, or another board.
    pub(super) fn play_next(&mut self) {
        match Self::level_of(self.origin()).map(Level::next) {
            Some(Some(next)) => self.play(Choice::Level(&next.id)),
            Some(None) => self.open(Dialog::Levels),
            None => self.play_another(),
        }
    }

    pub(in crate::game) fn origin(&self) -> &Origin {
        if self.on_rice() {
            &self.pig.origin
        } else {
            &self.walk.origin
        }
    }

    pub(in crate::game) fn level_of(origin: &Origin) -> Option<&'static Level> {
        match origin {
            Origin::Level(id) => Level::find(id),
            _ => None,
        }
    }

    /// Blindness that the player chose goes on to the next maze. A level's own does not.
    pub(in crate::game) fn chosen_sight(&self) -> Sight {
        if self.walk.has_set_rules() {
            Sight::Full
        } else {
            self.walk.run.fog().sight()
        }
    }
}
