#pragma once

#include "core/render/inked_text.h"

namespace nearside {

/// The look of an exam paper: black ink on white, and hatching in place of colour. What did not show in colour does not
/// show in it. `drawElements` uses it for a page that asks for it. One thread may use it, while the scene stays as it
/// is.
class BlackAndWhite {
public:
    /// For an export, `options` are `Sheet::drawOptions`.
    BlackAndWhite(const Scene& scene, const DrawOptions& options);

    /// The element's figure, in opaque black and white alone. Its picture is grey, and hatching is paths of its own.
    /// Its texts have no backgrounds or highlights, which are paths too.
    [[nodiscard]] Figure figureOf(Slot slot);
    /// The quick way for a bare segment. Nothing if it needs its figure.
    [[nodiscard]] std::optional<Pen> penOfSegment(Slot slot);

private:
    void addPath(Figure& figure, const CoatedPath& coated, Grounds::Depth depth);
    [[nodiscard]] PaintedPath hatching(std::span<const Polyline> area, Color color, Slot slot);
    [[nodiscard]] std::vector<Polyline> gapsIn(const Rect& bounds, Color color, Slot slot);
    [[nodiscard]] Coat inkAlong(const Path& path, double aside, Color color, Grounds::Depth depth);
    [[nodiscard]] const InkedTexts& textsOf(Slot slot);

    const Scene& scene_;
    DrawOptions options_;
    Grounds grounds_;
    std::unordered_map<Slot, InkedTexts> texts_;
};

/// `drawElements` for one of several batches. `look` starts empty, and keeps for the next what this one works out.
void drawBatch(Surface& surface, const Scene& scene, std::span<const Slot> elements, const DrawOptions& options,
               std::optional<BlackAndWhite>& look);

/// Where else a page may look different in black and white when those areas do in colour: a line or a word takes its
/// ink from what lies behind all of it.
[[nodiscard]] std::vector<Rect> areasRestyledBy(const Scene& scene, std::span<const Rect> changed);

/// How many times larger hatching must be for those elements not to need more lines than a file should hold.
[[nodiscard]] double hatchScaleFor(const Scene& scene, std::span<const Slot> elements);

} // namespace nearside
