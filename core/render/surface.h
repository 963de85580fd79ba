#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <unordered_map>

namespace nearside {

/// How a path is stroked.
struct Pen {
    Color color;
    double width = 0;
    Stroking stroking;

    [[nodiscard]] bool visible() const { return color.visible() && width > 0; }
    [[nodiscard]] std::vector<double> dashLengths() const { return stroking.dashLengths(width); }
    [[nodiscard]] double reach() const { return stroking.reach(width); }
};

/// On the device.
inline constexpr double thinnestLongStroke = 0.25;

/// How wide to paint a stroke that is `width` wide and `extent` across, all on the device. It never quite fades away.
[[nodiscard]] inline double widthOnDevice(double width, double extent)
{
    return std::max(width, std::min(extent / 400, thinnestLongStroke));
}

[[nodiscard]] constexpr bool isTranslucent(Color color)
{
    return color.visible() && color.alpha < 255;
}

[[nodiscard]] constexpr Color opaqueOf(Color color)
{
    return {color.red, color.green, color.blue, 255};
}

/// What becomes of an element's colours.
struct Tint {
    double opacity = 1;
    bool dark = false;
    bool grey = false; ///< For what is too small to show its hatching.

    Color operator()(Color color) const;
};

/// Something to draw on, in the page's coordinates: pixels, SVG or PDF.
class Surface {
public:
    virtual ~Surface() = default;

    /// Fills, and then strokes.
    virtual void drawPath(const Path& path, Color fill, const Pen& pen) = 0;
    virtual void drawSegment(const Line& line, const Pen& pen) { drawPath(Path::through(line.points()), {}, pen); }
    /// May draw an element that needs no text in a quicker way than by its figure, and then returns true.
    virtual bool drawQuickly(const Scene& /*scene*/, Slot /*slot*/, const Tint& /*tint*/) { return false; }
    /// The glyphs alone, without the formulas.
    virtual void drawText(const PlacedText& text, const Tint& tint) = 0;
    /// Fills a mark of a formula. The outline is never freed, so its address tells whether it was drawn before.
    virtual void drawMark(const Path& outline, const Transform& toPage, Color color)
    {
        drawPath(outline.transformed(toPage), color, {});
    }
    virtual void drawPicture(const PlacedPicture& picture, double opacity) = 0;
    /// Fades all that `draw` paints as one, so that its parts don't show through each other. It lies within `bounds`.
    virtual void drawGroup(const Rect& bounds, double opacity, const std::function<void(Surface&)>& draw) = 0;
};

struct DrawOptions {
    /// For a dark canvas: colours have their lightness turned over and keep their hue. Pictures stay as they are.
    bool dark = false;
    /// An element whose text is all smaller than this, in units, is drawn without it.
    double smallestText = 0;
    /// A segment no wider than this, in units, is drawn with round ends, which is quicker.
    double widestWithoutCaps = 0;
    /// Figures that are already made, to draw in place of the scene's.
    const std::unordered_map<Slot, Figure>* figures = nullptr;
    /// Unless it is empty, nothing outside it needs to be drawn.
    Rect wanted;
    /// On a black-and-white page, hatching whose lines are closer than this, in units, is drawn as the grey it blurs
    /// to.
    double finestHatching = 0;
    /// How many times larger than usual that hatching is.
    double hatchScale = 1;
};

/// The element's figure as `options` ask for it, before any look is applied.
[[nodiscard]] Figure figureInColor(const Scene& scene, Slot slot, const DrawOptions& options);

/// Draws those elements of the scene, in that order, and in black and white if its page asks for that.
void drawElements(Surface& surface, const Scene& scene, std::span<const Slot> elements,
                  const DrawOptions& options = {});

void drawFigure(Surface& surface, const Figure& figure, bool dark = false);

/// What `color` looks like on a dark canvas.
[[nodiscard]] Color onDark(Color color);

} // namespace nearside
