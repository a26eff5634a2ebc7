//! A study on a canvas: what it shows besides its stones, and what a finger does.

use super::Study;
use super::node::{Covered, sgf_point};
use crate::Error;
use crate::rules::Point;
use crate::view::{Choosable, Diagram, Frame, Mark, MarkShape, OnDiagram, Options, Shown, Tone};

/// SGF's markup. There are no marks for triangles and squares, so those are labels.
const MARKUP: [(&str, MarkShape, &str); 4] = [
    ("CR", MarkShape::Ring, ""),
    ("MA", MarkShape::Cross, ""),
    ("TR", MarkShape::Label, "△"),
    ("SQ", MarkShape::Label, "□"),
];

/// A study and the canvas that shows it. A finger follows a variation, or tries a new one.
#[derive(Clone, Debug)]
pub struct StudyBoard {
    study: Study,
    diagram: Diagram,
}

impl StudyBoard {
    /// Sets a study out. The first frame paints everything.
    pub fn new(study: Study, options: Options) -> Result<Self, Error> {
        Ok(Self { diagram: Diagram::new(Shown::latest(&study.position()), study.marks(), options)?, study })
    }

    /// The study.
    pub fn study(&self) -> &Study {
        &self.study
    }

    /// The study, to change. Call [`Self::refresh`] after a change that can be seen.
    pub fn study_mut(&mut self) -> &mut Study {
        &mut self.study
    }

    /// Shows the position at which the study stands, with only its own marks.
    pub fn refresh(&mut self) -> Result<Frame, Error> {
        self.diagram.show(Shown::latest(&self.study.position()), Choosable::LegalMove, self.study.marks())
    }

    /// Plays as [`Study::play`] does, and shows it.
    pub fn play(&mut self, point: Point) -> Result<Frame, Error> {
        let placed_colour = self.study.position().turn();
        self.study.play(point)?;
        Ok(Frame { placed: Some(point), placed_colour, ..self.refresh()? })
    }
}

impl OnDiagram for StudyBoard {
    fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    fn diagram_mut(&mut self) -> &mut Diagram {
        &mut self.diagram
    }

    fn take(&mut self, point: Point) -> Option<Frame> {
        self.play(point).ok()
    }

    fn own_marks(&self) -> Vec<Mark> {
        self.study.marks()
    }
}

impl Study {
    /// The labels and shapes of the position shown, one for each point. Where the line branches, the next
    /// moves are marked too: the main one as good, and the others as info. Other labels are muted.
    pub fn marks(&self) -> Vec<Mark> {
        let size = self.tree().size;
        let mut marks: Vec<Option<Mark>> = vec![None; size.area()];
        let mut put = |point: Point, shape, text: &str| {
            if size.contains(point) {
                let text = (!text.is_empty()).then(|| text.chars().take(Mark::MAX_TEXT).collect());
                marks[size.index(point)].get_or_insert(Mark { text, ..Mark::new(point, shape, Tone::Muted) });
            }
        };
        let mut covered = Covered::default();
        for property in self.tree().node(self.here()).properties() {
            let markup = MARKUP.iter().find(|markup| markup.0 == property.name);
            for value in &property.values {
                if let Some(&(_, shape, text)) = markup {
                    covered.add(value).into_iter().flatten().for_each(|point| put(point, shape, text));
                } else if property.name == "LB"
                    && let Some((point, text)) = value.split_once(':')
                    && let Some(point) = sgf_point(point).filter(|_| !text.is_empty())
                {
                    put(point, MarkShape::Label, text);
                }
            }
        }
        let next = self.next_moves();
        if next.len() > 1 || self.tree().stops_at(self.here()) {
            for (index, point) in next.into_iter().enumerate().rev() {
                let Some(point) = point else { continue };
                let mark =
                    marks[size.index(point)].get_or_insert(Mark::new(point, MarkShape::Dot, Tone::Info));
                mark.tone = if index == 0 { Tone::Good } else { Tone::Info };
            }
        }
        marks.into_iter().flatten().collect()
    }
}
