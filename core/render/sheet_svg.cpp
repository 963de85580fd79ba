#include "core/base/number.h"
#include "core/files/picture.h"
#include "core/render/sheet.h"
#include "core/render/surface.h"
#include "core/text/text_layout.h"

#include <QString>

namespace nearside {
namespace {

/// UTF-8 text as XML's character data, less the characters that XML has no way to hold.
std::string escapedForXml(std::string_view text)
{
    QString result = QString::fromUtf8(text);
    result.removeIf([](QChar c) { return (c < ' ' && c != '\n') || c.unicode() >= 0xfffe; });
    return result.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").toStdString();
}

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
    SvgSurface(const Sheet& sheet, std::string_view metadata)
    {
        const Rect& area = sheet.area;
        svg_ = R"(<?xml version="1.0" encoding="UTF-8"?>)"
               "\n"
               R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")";
        attribute("width", roundToDecimals(area.width() * sheet.scale, 6));
        attribute("height", roundToDecimals(area.height() * sheet.scale, 6));
        attribute("viewBox", joined({area.left, area.top, area.width(), area.height()}));
        attribute("font-family", fontFamilies(usualFamily_));
        svg_ += R"( fill="none" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">)"
                "\n";
        if (const std::string name(svgMetadataName); !metadata.empty())
            svg_ += "<metadata><" + name + " xmlns=\"" + std::string(svgMetadataSpace) + "\">" +
                    escapedForXml(metadata) + "</" + name + "></metadata>\n";
        if (sheet.background.visible()) {
            svg_ += "<rect";
            boxAttributes(area);
            paint("fill", sheet.background);
            svg_ += "/>\n";
        }
    }

    std::string finish() { return std::move(svg_ += "</svg>\n"); }

    void drawPath(const Path& path, Color fill, const Pen& pen) override
    {
        if (path.steps().size() < 2 || (!fill.visible() && !pen.visible()))
            return;
        svg_ += "<path";
        attribute("d", path.toSvg());
        paint("fill", fill);
        strokeAndClose(pen);
    }

    void drawSegment(const Line& line, const Pen& pen) override
    {
        if (!pen.visible())
            return;
        svg_ += "<line";
        attribute("x1", line.startPoint.x);
        attribute("y1", line.startPoint.y);
        attribute("x2", line.endPoint.x);
        attribute("y2", line.endPoint.y);
        strokeAndClose(pen);
    }

    void drawText(const TextMark& text, const Tint& tint) override
    {
        for (const TextLine& line : text.layout->lines) {
            // Viewers disagree on the order of right-to-left spans, so each of those is placed by itself.
            if (line.rightToLeft) {
                for (const TextSpan& span : line.spans)
                    writeLine({&span, 1}, line.origin + Vector{(span.left + span.right) / 2, 0}, Align::Center,
                              text.toPage, tint, "rtl");
            } else {
                writeLine(line.spans, line.origin + Vector{line.width * fractionOf(line.align), 0}, line.align,
                          text.toPage, tint);
            }
        }
    }

    void drawPicture(const PictureMark& picture, double opacity) override
    {
        const Transform toPage = picture.frame.toPage();
        svg_ += "<image";
        boxAttributes(toPage.onlyMoves() ? picture.frame.box() : picture.frame.local());
        turnAttribute(toPage);
        if (opacity < 1)
            attribute("opacity", opacity);
        attribute("preserveAspectRatio", "none");
        attribute("xlink:href", dataUrlOf(portable(*picture.picture)));
        svg_ += "/>\n";
    }

private:
    /// The line hangs from the side that it is aligned to, so it stays aligned in a viewer with other fonts.
    void writeLine(std::span<const TextSpan> spans, Point anchor, Align align, const Transform& toPage,
                   const Tint& tint, std::string_view direction = {})
    {
        constexpr int decimals = 3; // Finer than fonts are measured.
        anchor = (toPage.onlyMoves() ? toPage(anchor) : anchor) - Vector{0, spans.front().rise};
        svg_ += "<text";
        attribute("x", roundToDecimals(anchor.x, decimals));
        attribute("y", roundToDecimals(anchor.y, decimals));
        turnAttribute(toPage);
        if (align != Align::Left)
            attribute("text-anchor", align == Align::Center ? "middle" : "end");
        if (!direction.empty())
            attribute("direction", direction);
        attribute("xml:space", "preserve");
        if (spans.size() == 1) {
            fontAttributes(spans.front(), tint);
            svg_ += ">" + escapedForXml(spans.front().text) + "</text>\n";
            return;
        }
        svg_ += '>';
        double rise = spans.front().rise;
        for (const TextSpan& span : spans) {
            svg_ += "<tspan";
            if (span.rise != rise)
                attribute("dy", roundToDecimals(std::exchange(rise, span.rise) - span.rise, decimals));
            fontAttributes(span, tint);
            svg_ += ">" + escapedForXml(span.text) + "</tspan>";
        }
        svg_ += "</text>\n";
    }

    void fontAttributes(const TextSpan& span, const Tint& tint)
    {
        if (span.face.family != usualFamily_)
            attribute("font-family", fontFamilies(span.face.family));
        attribute("font-size", roundToDecimals(span.size, 6));
        if (span.face.bold)
            attribute("font-weight", "bold");
        if (span.face.italic)
            attribute("font-style", "italic");
        paint("fill", tint(span.color));
    }

    void strokeAndClose(const Pen& pen)
    {
        if (pen.visible()) {
            paint("stroke", pen.color);
            attribute("stroke-width", pen.width);
            if (pen.dash != Dash::Solid)
                attribute("stroke-dasharray", joined(pen.dashLengths()));
        }
        svg_ += "/>\n";
    }

    void paint(const std::string& name, Color color)
    {
        if (!color.visible())
            return;
        attribute(name, Color{color.red, color.green, color.blue, 255}.hex());
        if (color.alpha < 255)
            attribute(name + "-opacity", roundToDecimals(color.alpha / 255.0, 3));
    }

    void boxAttributes(const Rect& box)
    {
        attribute("x", box.left);
        attribute("y", box.top);
        attribute("width", box.width());
        attribute("height", box.height());
    }

    /// A mere move is left to the coordinates.
    void turnAttribute(const Transform& map)
    {
        if (!map.onlyMoves())
            attribute("transform",
                      "matrix(" +
                          joined({map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y}) +
                          ")");
    }

    static std::string joined(const std::vector<double>& numbers)
    {
        std::string text;
        for (const double number : numbers)
            appendNumber(text.append(text.empty() ? "" : " "), number);
        return text;
    }

    /// `value` needs no escaping.
    void attribute(std::string_view name, std::string_view value)
    {
        svg_.append(" ").append(name).append("=\"").append(value).append("\"");
    }

    void attribute(std::string_view name, double value)
    {
        appendNumber(svg_.append(" ").append(name).append("=\""), value);
        svg_ += '"';
    }

    const std::string usualFamily_ = typefaceOf({}).family;
    std::string svg_;
};

} // namespace

std::string svgOf(const Sheet& sheet, std::string_view metadata)
{
    SvgSurface surface(sheet, metadata);
    drawElements(surface, sheet.scene, sheet.elements);
    return surface.finish();
}

} // namespace nearside
