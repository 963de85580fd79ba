#include "core/base/number.h"
#include "core/render/sheet.h"
#include "core/render/surface.h"
#include "core/render/svg_pictures.h"
#include "core/text/text_layout.h"

#include <QCryptographicHash>

#include <unordered_set>

namespace nearside {
namespace {

/// The family, and what to use where it is not installed.
std::string fontFamilies(const std::string& family)
{
    if (family == "Liberation Serif")
        return "'Liberation Serif', 'Times New Roman', serif";
    if (family == "Liberation Mono")
        return "'Liberation Mono', 'Courier New', monospace";
    const std::string usual = "'Liberation Sans', Arial, Helvetica, sans-serif";
    std::string name = family;
    std::erase_if(name, [](char c) { return std::string_view("'\"\\\n").find(c) != std::string_view::npos; });
    return family == "Liberation Sans" ? usual : "'" + escapedForXml(name) + "', " + usual;
}

class SvgSurface final : public Surface {
public:
    SvgSurface(const Sheet& sheet, LengthUnit unit)
    {
        const Rect& area = sheet.area;
        svg_ += R"(<?xml version="1.0" encoding="UTF-8"?>)"
                "\n"
                R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")";
        const auto sizeOf = [&](double length) {
            const std::string amount = formatNumber(roundToDecimals(Units{unit}.fromPage(length * sheet.scale), 6));
            return unit == LengthUnit::Px ? amount : amount + std::string(nameOf(unit));
        };
        svg_.attribute("width", sizeOf(area.width()));
        svg_.attribute("height", sizeOf(area.height()));
        svg_.listAttribute("viewBox", {area.left, area.top, area.width(), area.height()});
        svg_.attribute("font-family", fontFamilies(usualFamily_));
        svg_ += R"( fill="none" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">)"
                "\n";
        if (sheet.background.visible()) {
            svg_ += "<rect";
            svg_.boxAttributes(area);
            svg_.paint("fill", sheet.background);
            svg_ += "/>\n";
        }
    }

    std::string finish()
    {
        svg_ += "</svg>\n";
        return svg_.take();
    }

    void drawPath(const Path& path, Color fill, const Pen& pen) override
    {
        if (path.steps().size() < 2 || (!fill.visible() && !pen.visible()))
            return;
        svg_ += "<path";
        svg_.attribute("d", path.toSvg());
        svg_.paint("fill", fill);
        strokeAndClose(pen);
    }

    void drawSegment(const Line& line, const Pen& pen) override
    {
        if (!pen.visible())
            return;
        svg_ += "<line";
        svg_.attribute("x1", line.startPoint.x);
        svg_.attribute("y1", line.startPoint.y);
        svg_.attribute("x2", line.endPoint.x);
        svg_.attribute("y2", line.endPoint.y);
        strokeAndClose(pen);
    }

    void drawText(const PlacedText& text, const Tint& tint) override
    {
        for (const TextLine& line : text.layout->lines) {
            if (line.contiguous) {
                writeLine(line.spans, line.origin + Vector{line.width * fractionOf(line.align), 0}, line.align,
                          text.toPage, tint);
                continue;
            }
            // Viewers disagree on the order of right-to-left text, and on which end is its start. So each span is
            // placed by itself, and by its middle.
            for (const TextSpan& span : line.spans)
                if (!span.formula)
                    writeLine({&span, 1}, line.origin + Vector{(span.left + span.right) / 2, 0}, Align::Center,
                              text.toPage, tint);
        }
    }

    void drawMark(const Path& outline, const Transform& toPage, Color color) override
    {
        const auto [entry, isNew] = markIds_.try_emplace(&outline);
        if (isNew) {
            // Named by its shape, so that two pictures in one web page cannot take each other's.
            const std::string data = outline.toSvg();
            entry->second =
                "m" + QCryptographicHash::hash(data, QCryptographicHash::Sha1).toHex().first(10).toStdString();
            if (definedIds_.insert(entry->second).second) { // Two fonts may have the same glyph.
                svg_ += "<defs><path";
                svg_.attribute("id", entry->second);
                svg_.attribute("d", data);
                svg_ += "/></defs>\n";
            }
        }
        const auto rounded = [](Vector vector, int decimals) {
            return Vector{roundToDecimals(vector.x, decimals), roundToDecimals(vector.y, decimals)};
        };
        svg_ += "<use";
        svg_.attribute("xlink:href", "#" + entry->second);
        svg_.matrixAttribute({rounded(toPage.xAxis, 7), rounded(toPage.yAxis, 7), rounded(toPage.offset, 3)});
        svg_.paint("fill", color);
        svg_ += "/>\n";
    }

    void drawPicture(const PlacedPicture& picture, double opacity) override { pictures_.write(svg_, picture, opacity); }

    void drawGroup(const Rect& /*bounds*/, double opacity, const std::function<void(Surface&)>& draw) override
    {
        svg_ += "<g";
        svg_.attribute("opacity", roundToDecimals(opacity, 3));
        svg_ += ">\n";
        draw(*this);
        svg_ += "</g>\n";
    }

private:
    /// The line hangs from the side that it is aligned to, so it stays aligned in a viewer with other fonts.
    void writeLine(std::span<const TextSpan> spans, Point anchor, Align align, const Transform& toPage,
                   const Tint& tint)
    {
        constexpr int decimals = 3; // Finer than fonts are measured.
        anchor = (toPage.onlyMoves() ? toPage(anchor) : anchor) - Vector{0, spans.front().rise};
        svg_ += "<text";
        svg_.attribute("x", roundToDecimals(anchor.x, decimals));
        svg_.attribute("y", roundToDecimals(anchor.y, decimals));
        svg_.turnAttribute(toPage);
        if (align != Align::Left)
            svg_.attribute("text-anchor", align == Align::Center ? "middle" : "end");
        if (spans.front().rightToLeft)
            svg_.attribute("direction", "rtl");
        svg_.attribute("xml:space", "preserve");
        if (spans.size() == 1) {
            fontAttributes(spans.front(), tint);
            const std::string text = standaloneText(spans.front());
            // Inkscape measures text without its last spaces, unless something follows them: here, a non-joiner.
            svg_ += ">" + escapedForXml(text) + (text.ends_with(' ') ? "&#x200c;" : "") + "</text>\n";
            return;
        }
        svg_ += ">";
        double rise = spans.front().rise;
        for (const TextSpan& span : spans) {
            svg_ += "<tspan";
            if (span.rise != rise)
                svg_.attribute("dy", roundToDecimals(std::exchange(rise, span.rise) - span.rise, decimals));
            fontAttributes(span, tint);
            svg_ += ">" + escapedForXml(span.text) + "</tspan>";
        }
        svg_ += "</text>\n";
    }

    void fontAttributes(const TextSpan& span, const Tint& tint)
    {
        if (span.face.family != usualFamily_)
            svg_.attribute("font-family", fontFamilies(span.face.family));
        svg_.attribute("font-size", roundToDecimals(span.size, 6));
        if (span.face.bold)
            svg_.attribute("font-weight", "bold");
        if (span.face.italic)
            svg_.attribute("font-style", "italic");
        svg_.paint("fill", tint(span.color));
    }

    void strokeAndClose(const Pen& pen)
    {
        if (pen.visible()) {
            svg_.paint("stroke", pen.color);
            svg_.attribute("stroke-width", pen.width);
            if (const LineCap cap = pen.stroking.cap; cap != LineCap::Round)
                svg_.attribute("stroke-linecap", cap == LineCap::Flat ? "butt" : "square");
            if (pen.stroking.join != LineJoin::Round) // SVG's usual limit for a mitre is ours.
                svg_.attribute("stroke-linejoin", nameOf(pen.stroking.join));
            if (pen.stroking.isDashed()) {
                std::vector<double> lengths = pen.dashLengths();
                for (double& length : lengths) // A pattern is in widths, and its products are rarely round.
                    length = length < 0.1 ? length : roundToDecimals(length, 5);
                svg_.listAttribute("stroke-dasharray", lengths);
            }
        }
        svg_ += "/>\n";
    }

    const std::string usualFamily_ = typefaceOf({}).family;
    SvgMarkup svg_;
    SvgPictures pictures_;
    std::unordered_map<const Path*, std::string> markIds_;
    std::unordered_set<std::string> definedIds_;
};

} // namespace

std::string svgOf(const Sheet& sheet, LengthUnit unit)
{
    SvgSurface surface(sheet, unit);
    sheet.drawOn(surface);
    return surface.finish();
}

} // namespace nearside
