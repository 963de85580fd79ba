#include "core/render/pixel_buffer.h"

#include <numbers>
#include <utility>

namespace nearside {
namespace {

/// A length in pixels, or a part of a pixel's area, in whole steps. These are much quicker to work with than doubles.
using Fixed = std::int64_t;
constexpr int fractionBits = 16;
constexpr Fixed fixedOne = 1 << fractionBits;

constexpr Fixed toFixed(double value)
{
    return static_cast<Fixed>(value * fixedOne);
}

/// A colour, ready to be laid over premultiplied pixels.
class Ink {
public:
    explicit Ink(Color color)
        : channels_(spread(0xffU << 24 | color.red << 16 | color.green << 8 | color.blue)),
          strength_(color.alpha + color.alpha / 128)
    {}

    /// `coverage` is the part of the pixel that is painted.
    void layOver(std::uint32_t& pixel, Fixed coverage) const
    {
        const auto weight = static_cast<std::uint64_t>((coverage * strength_ + fixedOne / 2) >> fractionBits);
        const std::uint64_t sum =
            (channels_ * weight + spread(pixel) * (256 - weight) + 0x0080'0080'0080'0080) >> 8 & lanes;
        pixel = static_cast<std::uint32_t>(sum | sum >> 24);
    }

private:
    static constexpr std::uint64_t lanes = 0x00ff'00ff'00ff'00ff;

    /// Gives each channel sixteen bits, so that one multiplication serves all four.
    static std::uint64_t spread(std::uint64_t pixel) { return (pixel | pixel << 24) & lanes; }

    std::uint64_t channels_;
    int strength_; ///< Of 256.
};

/// A stretch of one axis.
class Band {
public:
    Band(double low, double high)
        : middle_(toFixed((low + high) / 2)), reach_(toFixed((high - low + 1) / 2)),
          most_(toFixed(std::min(high - low, 1.0)))
    {}

    /// How much of a pixel's width lies within it.
    [[nodiscard]] Fixed shareOf(Fixed centre) const
    {
        return std::min(std::max<Fixed>(reach_ - std::abs(centre - middle_), 0), most_);
    }

private:
    Fixed middle_;
    Fixed reach_;
    Fixed most_;
};

/// Of `count` pixels, the first whose centre lies beyond `place`, or else `count`.
int firstCentreAfter(double place, int count)
{
    return static_cast<int>(std::clamp<double>(place + 0.5, 0, count));
}

/// Paints the pixels near `line`. `coverage(along, aside)` is given where a pixel's centre lies from the line's start.
void paintNear(const PixelBuffer& buffer, const Line& line, double radius, Ink ink, const auto& coverage)
{
    // It walks along the axis that the line follows more closely, here called x, and paints a few pixels across it.
    const bool steep = std::abs(line.vector().y) > std::abs(line.vector().x);
    const auto turned = [steep](Point point) { return steep ? Point{point.y, point.x} : point; };
    const Line walked{turned(line.startPoint), turned(line.endPoint)};
    const auto [columns, rows] =
        steep ? std::pair(buffer.height, buffer.width) : std::pair(buffer.width, buffer.height);
    const std::ptrdiff_t columnStep = steep ? buffer.stride : 1;
    const std::ptrdiff_t rowStep = steep ? 1 : buffer.stride;

    const double length = walked.length();
    const Vector direction = length > 0 ? walked.vector() / length : Vector{1, 0};
    const double slope = direction.y / direction.x;
    const double reach = radius + 0.5;
    const double halfColumn = reach / std::abs(direction.x);
    Rect bounds = walked.bounds();
    if (constexpr double worthClipping = 32; length > worthClipping) {
        const auto span = walked.spanIn(Rect{0, 0, 1.0 * columns, 1.0 * rows}.grown(reach + 1));
        if (!span)
            return;
        bounds = Rect::between(walked.pointAt((*span)[0]), walked.pointAt((*span)[1]));
    }
    const int firstColumn = firstCentreAfter(bounds.left - reach - 0.25, columns);
    const int endColumn = firstCentreAfter(bounds.right + reach + 0.25, columns);
    // As many in every column, though the last may get no paint, since a loop of one length is much quicker.
    const int thickness = static_cast<int>(2 * halfColumn) + 1;
    const Fixed alongStep = toFixed(direction.y);
    const Fixed asideStep = toFixed(direction.x);
    std::uint32_t* const pixels = buffer.pixels;
    for (int column = firstColumn; column < endColumn; ++column) {
        const double x = column + 0.5 - walked.startPoint.x;
        const int firstRow = firstCentreAfter(walked.startPoint.y + x * slope - halfColumn, rows);
        const int endRow = std::min(firstRow + thickness, rows);
        const Vector centre{x, firstRow + 0.5 - walked.startPoint.y};
        Fixed along = toFixed(direction.dot(centre));
        Fixed aside = toFixed(direction.cross(centre));
        for (int row = firstRow; row < endRow; ++row, along += alongStep, aside += asideStep)
            ink.layOver(pixels[column * columnStep + row * rowStep], coverage(along, aside));
    }
}

/// What polygons put in each pixel of a small grid.
class CoverageGrid {
public:
    struct Cell {
        double rise;   ///< Of the area that they cover, from the pixel on the left.
        double length; ///< Of their sides.
    };

    CoverageGrid(int columns, int rows) : stride_(columns + 1) { std::fill_n(cells_.begin(), stride_ * rows, Cell{}); }

    [[nodiscard]] const Cell& at(int column, int row) const { return cells_[row * stride_ + column]; }

    /// A side that only closes a polygon is not `stroked`.
    void addSide(Point from, Point to, bool stroked)
    {
        const double winding = from.y < to.y ? 1 : -1;
        if (to.y < from.y)
            std::swap(from, to);
        const auto [left, right] = std::minmax(from.x, to.x);
        const double length = stroked ? from.distanceTo(to) : 0;
        if (static_cast<int>(from.y) == static_cast<int>(to.y)) {
            addCrossing(static_cast<int>(from.y), left, right, (to.y - from.y) * winding, length);
            return;
        }
        const double perFall = 1 / (to.y - from.y);
        double enters = from.x;
        for (int row = static_cast<int>(from.y); row < to.y; ++row) {
            const double bottom = std::min<double>(row + 1, to.y);
            const double fall = bottom - std::max<double>(row, from.y);
            const double leaves = std::clamp(from.x + (bottom - from.y) * perFall * (to.x - from.x), left, right);
            addCrossing(row, std::min(enters, leaves), std::max(enters, leaves), fall * winding,
                        length * fall * perFall);
            enters = leaves;
        }
    }

private:
    /// A side falls by `fall` within one row, evenly between `left` and `right`.
    void addCrossing(int row, double left, double right, double fall, double length)
    {
        const auto first = static_cast<int>(left);
        const auto last = static_cast<int>(right);
        const double perWidth = first == last ? 0 : 1 / (right - left);
        for (int column = first; column <= last; ++column) {
            const double enters = std::max<double>(column, left);
            const double leaves = std::min<double>(column + 1, right);
            const double share = first == last ? 1 : (leaves - enters) * perWidth;
            const double uncovered = (enters + leaves) / 2 - column;
            Cell* cell = &cells_[row * stride_ + column];
            cell[0].rise += fall * share * (1 - uncovered);
            cell[0].length += length * share;
            cell[1].rise += fall * share * uncovered;
        }
    }

    int stride_;
    std::array<Cell, (PixelBuffer::largestFill + 3) * (PixelBuffer::largestFill + 2)> cells_;
};

} // namespace

void PixelBuffer::stroke(std::span<const Point> points, Color color, double lineWidth) const
{
    const bool open = points.size() == 2 || points.front() != points.back();
    for (std::size_t i = 1; i < points.size(); ++i)
        stroke({points[i - 1], points[i]}, color, lineWidth, {open && i == 1, open && i + 1 == points.size()});
}

void PixelBuffer::stroke(const Line& line, Color color, double lineWidth, std::array<bool, 2> caps) const
{
    const double radius = lineWidth / 2;
    const double length = line.length();
    const Band across(-radius, radius);
    if (radius < 0.75) {
        // A cap smaller than a pixel has no shape, only an area.
        const double cap = radius * std::numbers::pi / 4;
        const Band lengthwise(caps[0] ? -cap : 0, caps[1] ? length + cap : length);
        paintNear(*this, line, radius, Ink(color), [=](Fixed along, Fixed aside) {
            return across.shareOf(aside) * lengthwise.shareOf(along) >> fractionBits;
        });
    } else {
        paintNear(*this, line, radius, Ink(color), [across, end = toFixed(length)](Fixed along, Fixed aside) {
            const Fixed beyond = std::max(-along, along - end);
            const Vector fromEnd{static_cast<double>(beyond), static_cast<double>(aside)};
            return across.shareOf(beyond > 0 ? static_cast<Fixed>(fromEnd.length()) : aside);
        });
    }
}

void PixelBuffer::outline(std::span<const Polyline> polygons, const Transform& toPixels, const Rect& bounds, Color fill,
                          Color stroke, double lineWidth) const
{
    if (!bounds.intersects({0, 0, 1.0 * width, 1.0 * height}))
        return;
    const Vector corner{std::floor(bounds.left), std::floor(bounds.top)};
    const int columns = static_cast<int>(bounds.right - corner.x) + 1;
    const int rows = static_cast<int>(bounds.bottom - corner.y) + 1;
    const auto onGrid = [&](Point point) {
        const auto [x, y] = toPixels(point);
        return Point{std::clamp(x, bounds.left, bounds.right), std::clamp(y, bounds.top, bounds.bottom)} - corner;
    };
    CoverageGrid grid(columns, rows);
    for (const Polyline& polygon : polygons) {
        Point from = onGrid(polygon.front());
        for (const Point point : std::span(polygon).subspan(1)) {
            const Point to = onGrid(point);
            grid.addSide(std::exchange(from, to), to, stroke.visible());
        }
        if (fill.visible() && polygon.front() != polygon.back())
            grid.addSide(from, onGrid(polygon.front()), false);
    }

    const Ink inside(fill);
    const Ink edge(stroke);
    const auto left = static_cast<int>(corner.x);
    const auto top = static_cast<int>(corner.y);
    for (int y = std::max(top, 0); y < std::min(top + rows, height); ++y) {
        double area = 0;
        for (int x = left; x < std::min(left + columns, width); ++x) {
            const auto [rise, length] = grid.at(x - left, y - top);
            area += rise;
            if (x >= 0 && fill.visible())
                inside.layOver(pixels[y * stride + x], toFixed(std::min(std::abs(area), 1.0)));
            if (x >= 0 && stroke.visible())
                edge.layOver(pixels[y * stride + x], toFixed(std::min(length * lineWidth, 1.0)));
        }
    }
}

} // namespace nearside
