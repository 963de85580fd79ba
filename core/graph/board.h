#pragma once

#include "core/scene/scene.h"

namespace nearside {

/// A page on which boxes are put down, taken up and enlarged one after another. It leaves out all that is glued, so
/// that no step waits for routes.
class Board {
public:
    explicit Board(const Page& page);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// Null if it is not on the board. Good until the board next changes.
    [[nodiscard]] const Element* find(const Id& id) const { return scene_.page().elements.find(id); }
    /// Empty if it is not on the board.
    [[nodiscard]] Rect boxOf(const Id& id) const;
    /// What reaches into `area`, and does more than touch it.
    [[nodiscard]] std::vector<Slot> thingsIn(const Rect& area) const;
    /// The containers round `box`, from the innermost out.
    [[nodiscard]] std::vector<Id> holdersOf(const Rect& box) const;

    /// Adds or replaces them. The containers round them go behind them.
    void put(std::vector<Element> elements);
    /// Takes it off, with what it holds. It is the first of those returned.
    [[nodiscard]] std::vector<Element> lift(const Id& id);

    /// `box` enlarged on the sides where `contents` stick out of it or crowd it. There it has the container's usual
    /// margin, or a narrow one if something is in the way.
    [[nodiscard]] Rect enlargedFor(const Rect& box, const Rect& contents, const Element& container) const;

    enum class Cost : std::uint8_t { Nothing, Growth, Pushing, Impossible };
    /// What it takes for a container and those round it to hold `contents` too.
    [[nodiscard]] Cost costOfHolding(const Id& container, const Rect& contents) const;
    /// Enlarges them so. What is in their way is pushed on.
    void hold(const Id& container, const Rect& contents);

    /// True if a box could grow from one size to another, and come close to nothing new.
    [[nodiscard]] bool hasRoomToGrow(const Rect& from, const Rect& to) const;
    /// Puts down what took up `from`, and makes room for its new size.
    void grow(Element grown, const Rect& from, bool alwaysPushes = false);

private:
    struct Enlargement {
        Id container;
        Rect from;
        Rect to;
    };
    /// From the innermost out.
    [[nodiscard]] std::vector<Enlargement> enlargementsFor(const Id& container, Rect contents) const;
    void putAndPush(Element grown, Rect from, bool always);
    void sinkHolders(const Rect& box, double order);

    Scene scene_;
};

} // namespace nearside
