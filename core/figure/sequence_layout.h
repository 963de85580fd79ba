#pragma once

#include "core/document/element.h"
#include "core/document/sequence_structure.h"
#include "core/figure/sequence_look.h"
#include "core/geometry/polyline.h"

#include <memory>

namespace nearside {

/// Where everything in a sequence is, in its frame's own coordinates. Text always lies between two lifelines or in a
/// box of its own, so no line runs through it.
struct SequenceLayout {
    struct Text {
        Rect box;
        bool wraps = false;
    };

    struct Lifeline {
        double x = 0;
        Rect shape; ///< The box, or the figure of an actor.
        Text text;
        double bottom = 0;

        [[nodiscard]] Rect head() const { return shape.united(text.box); }
    };

    /// The band that a step has to itself. Each starts where the one before it ends.
    struct Row {
        double top = 0;
        double bottom = 0;
        /// What its line spans, for a message. A note's paper. The whole of a frame, for its opening; and for a section
        /// or an end, its line. For the end of a bar, that edge of it.
        Rect box;
        Text text;
        Point start; ///< Of a message.
        Point end;
        Rect badge; ///< What holds a message's number, or a frame's kind.
        Rect cross; ///< Where its receiver is destroyed.
        Rect senderCross;
    };

    /// What lies round some participants, with its title above their heads.
    struct Box {
        Rect box;
        Text text;
    };

    SequenceLayout(const SequenceBody& sequence, const Style& style) : structure(sequence), look(style) {}

    /// From a message's sender to its receiver: two points, or four if that is the sender itself.
    [[nodiscard]] Polyline pointsOf(std::size_t message) const;
    /// The step whose band holds that height, or the nearest. There must be one.
    [[nodiscard]] std::size_t rowAt(double y) const;
    /// How many steps lie above that height.
    [[nodiscard]] std::size_t stepsAbove(double y) const;
    [[nodiscard]] std::size_t nearestLifeline(double x) const;

    SequenceStructure structure;
    SequenceLook look;
    std::vector<Lifeline> lifelines;
    std::vector<Row> rows;
    std::vector<Box> boxes;
    std::vector<Rect> bars;          ///< For each activation.
    std::vector<std::size_t> frames; ///< The steps that open one.
    Vector size;
    double overhang = 0; ///< Nothing is painted farther than this outside its box.
};

/// The element must be a sequence. Recent layouts are remembered, so asking again is quick. Safe to call from several
/// threads.
[[nodiscard]] std::shared_ptr<const SequenceLayout> layoutOfSequence(const Element& sequence);

/// The points of each step on the page, as `pointsOf` gives them. A step that is no message has none.
[[nodiscard]] std::vector<Polyline> pointsOfMessages(const Element& sequence);

} // namespace nearside
