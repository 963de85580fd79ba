#include "core/render/svg_markup.h"

#include "core/base/number.h"

#include <QString>

namespace nearside {
namespace {

std::string withSpacesBetween(const std::vector<double>& numbers)
{
    std::string text;
    for (const double number : numbers)
        appendNumber(text.append(text.empty() ? "" : " "), number);
    return text;
}

} // namespace

std::string escapedForXml(std::string_view text)
{
    QString result = QString::fromUtf8(text);
    result.removeIf([](QChar c) { return (c < ' ' && c != '\n') || c.unicode() >= 0xfffe; });
    return result.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").toStdString();
}

void SvgMarkup::attribute(std::string_view name, std::string_view value)
{
    text_.append(" ").append(name).append("=\"").append(value).append("\"");
}

void SvgMarkup::attribute(std::string_view name, double value)
{
    appendNumber(text_.append(" ").append(name).append("=\""), value);
    text_ += '"';
}

void SvgMarkup::listAttribute(std::string_view name, const std::vector<double>& numbers)
{
    attribute(name, withSpacesBetween(numbers));
}

void SvgMarkup::paint(const std::string& name, Color color)
{
    if (!color.visible())
        return;
    attribute(name, Color{color.red, color.green, color.blue, 255}.hex());
    if (color.alpha < 255)
        attribute(name + "-opacity", roundToDecimals(color.alpha / 255.0, 3));
}

void SvgMarkup::boxAttributes(const Rect& box)
{
    attribute("x", box.left);
    attribute("y", box.top);
    attribute("width", box.width());
    attribute("height", box.height());
}

void SvgMarkup::turnAttribute(const Transform& map)
{
    if (!map.onlyMoves())
        matrixAttribute(map);
}

void SvgMarkup::matrixAttribute(const Transform& map)
{
    const std::vector numbers{map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.offset.x, map.offset.y};
    attribute("transform", "matrix(" + withSpacesBetween(numbers) + ")");
}

} // namespace nearside
