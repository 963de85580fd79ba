#include "core/render/pixel_buffer.h"

#include <numbers>

namespace nearside {
namespace {

/// A colour, ready to be laid over premultiplied pixels.
class Ink {
public:
    explicit Ink(Color color)
        : channels_(spread(0xffU << 24 | color.red << 16 | color.green << 8 | color.blue)),
          strength_(color.alpha / 255.0 * 256)
    {}

    /// `coverage` is the part of the pixel that is painted, from 0 to 1.
    void layOver(std::uint32_t& pixel, double coverage) const
    {
        const auto weight = static_cast<std::uint64_t>(static_cast<int>(coverage * strength_ + 0.5));
        const std::uint64_t sum =
            (channels_ * weight + spread(pixel) * (256 - weight) + 0x0080'0080'0080'0080) >> 8 & lanes;
        pixel = static_cast<std::uint32_t>(sum | sum >> 24);
    }

private:
    static constexpr std::uint64_t lanes = 0x00ff'00ff'00ff'00ff;

    /// Gives each channel sixteen bits, so that one multiplication serves all four.
    static std::uint64_t spread(std::uint64_t pixel) { return (pixel | pixel << 24) & lanes; }

    std::uint64_t channels_;
    double strength_;
};

/// How much of a pixel's width, centred at `middle`, lies between `low` and `high`.
double overlap(double middle, double low, double high)
{
    return std::max(0.0, std::min(middle + 0.5, high) - std::max(middle - 0.5, low));
}

/// The pixels, of `count`, whose centres lie between two places: the first, and the one after the last.
std::pair<int, int> centresBetween(double low, double high, int count)
{
    const auto after = [count](double place) { return static_cast<int>(std::clamp<double>(place + 0.5, 0, count)); };
    return {after(low), after(high)};
}

/// The part of a pixel that a stroke covers, from where its centre lies along the stroke and to its side.
struct Capsule {
    double length = 0;
    double radius = 0;
    std::array<bool, 2> caps{};

    [[nodiscard]] double coverage(double along, double aside) const
    {
        const double beyond = std::max(-along, along - length);
        if (beyond <= -0.5)
            return overlap(aside, -radius, radius);
        // A cap smaller than a pixel has no shape, only an area.
        if (const double cap = radius * std::numbers::pi / 4; radius < 0.75)
            return overlap(aside, -radius, radius) *
                   overlap(along, caps[0] ? -cap : 0, caps[1] ? length + cap : length);
        return overlap(beyond > 0 ? Vector{beyond, aside}.length() : aside, -radius, radius);
    }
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
    // It walks along the axis that the line follows more closely, here called x, and paints a few pixels across it.
    const bool steep = std::abs(line.vector().y) > std::abs(line.vector().x);
    const auto turned = [steep](Point point) { return steep ? Point{point.y, point.x} : point; };
    const Line walked{turned(line.startPoint), turned(line.endPoint)};
    const auto [columns, rows] = steep ? std::pair(height, width) : std::pair(width, height);
    const auto [columnStep, rowStep] = steep ? std::pair<std::ptrdiff_t, std::ptrdiff_t>(stride, 1)
                                             : std::pair<std::ptrdiff_t, std::ptrdiff_t>(1, stride);

    const Capsule capsule{walked.length(), lineWidth / 2, caps};
    const Vector direction = capsule.length > 0 ? walked.vector() / capsule.length : Vector{1, 0};
    const double slope = direction.y / direction.x;
    const double reach = capsule.radius + 0.5;
    const double halfColumn = reach / std::abs(direction.x);
    const Rect bounds = walked.bounds().grown(reach + 0.25);
    const Ink ink(color);
    const auto [firstColumn, endColumn] = centresBetween(bounds.left, bounds.right, columns);
    for (int column = firstColumn; column < endColumn; ++column) {
        const double x = column + 0.5 - walked.startPoint.x;
        const double middle = walked.startPoint.y + x * slope;
        const auto [firstRow, endRow] = centresBetween(middle - halfColumn, middle + halfColumn, rows);
        for (int row = firstRow; row < endRow; ++row) {
            const Vector centre{x, row + 0.5 - walked.startPoint.y};
            ink.layOver(pixels[column * columnStep + row * rowStep],
                        capsule.coverage(direction.dot(centre), direction.cross(centre)));
        }
    }
}

void PixelBuffer::fill(const Rect& rect, Color color) const
{
    const Ink ink(color);
    const auto [firstColumn, endColumn] = centresBetween(rect.left - 0.5, rect.right + 0.5, width);
    const auto [firstRow, endRow] = centresBetween(rect.top - 0.5, rect.bottom + 0.5, height);
    for (int row = firstRow; row < endRow; ++row) {
        const double down = overlap(row + 0.5, rect.top, rect.bottom);
        for (int column = firstColumn; column < endColumn; ++column)
            ink.layOver(pixels[row * stride + column], down * overlap(column + 0.5, rect.left, rect.right));
    }
}

} // namespace nearside
