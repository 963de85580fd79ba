#include "core/base/number.h"
#include "core/formats/drawio/html_text.h"
#include "core/text/text_layout.h"

#include <QString>

namespace nearside::drawio {
namespace {

std::string escapedForHtml(std::string_view text)
{
    return QString::fromUtf8(text).toHtmlEscaped().toStdString();
}

std::string cssOf(const TextFormat& format)
{
    std::string css;
    if (format.bold)
        css += *format.bold ? "font-weight:bold;" : "font-weight:normal;";
    if (format.italic)
        css += *format.italic ? "font-style:italic;" : "font-style:normal;";
    if (format.color)
        css += "color:" + cssColorOf(*format.color) + ';';
    if (format.highlight.visible())
        css += "background-color:" + format.highlight.hex() + ';';
    if (format.fontSize)
        css += "font-size:" + formatNumber(*format.fontSize) + "px;";
    if (format.font) {
        std::string family = cssFontOf(*format.font);
        std::erase(family, ';');
        css += "font-family:" + escapedForHtml(family) + ';';
    }
    return css;
}

std::string htmlOfRun(const TextRun& run, bool keepSpaces)
{
    std::string html = escapedForHtml(run.text);
    const auto wrapIf = [&](bool wanted, const std::string& tag, const std::string& attributes = {}) {
        if (wanted)
            html = '<' + tag + attributes + '>' + html + "</" + tag + '>';
    };
    wrapIf(run.format.underline, "u");
    wrapIf(run.format.strikeOut, "strike");
    wrapIf(run.format.script == Script::Sub, "sub");
    wrapIf(run.format.script == Script::Super, "sup");
    const std::string css = cssOf(run.format) + (keepSpaces ? "white-space:pre-wrap;" : "");
    wrapIf(!css.empty(), "span", " style=\"" + css + '"');
    return html;
}

std::string htmlOfParagraph(const Label& paragraph)
{
    const std::string text = paragraph.text();
    const bool keepSpaces =
        text != trimmed(text) || text.find("  ") != std::string::npos || text.find('\t') != std::string::npos;
    std::string html;
    for (const TextRun& run : paragraph.runs)
        html += htmlOfRun(run, keepSpaces);
    return QString::fromStdString(text).isRightToLeft() ? "<span dir=\"auto\">" + html + "</span>" : html;
}

} // namespace

std::string cssColorOf(Color color)
{
    return color.visible() ? color.hex() : "transparent";
}

std::string htmlOf(const Label& label, const Style& style, bool rules)
{
    const std::vector<Label> paragraphs = paragraphsOf(label);
    std::string html;
    for (const Label& paragraph : paragraphs) {
        std::optional<Align> align;
        if (!paragraph.empty())
            align = paragraph.runs.front().format.align;
        if (paragraphs.size() == 1 && !align)
            html = htmlOfParagraph(paragraph);
        else if (rules && paragraph.text() == ruleLine)
            html += "<hr>";
        else
            html += (align ? "<div style=\"text-align:" + std::string(nameOf(*align)) + "\">" : "<div>") +
                    (paragraph.empty() ? "<br>" : htmlOfParagraph(paragraph)) + "</div>";
    }
    std::string css = style.breakWords ? "overflow-wrap:anywhere;" : "";
    if (style.lineSpacing != Style{}.lineSpacing)
        css += "line-height:" + formatNumber(style.lineSpacing) + ';';
    return css.empty() ? html : "<div style=\"" + css + "\">" + html + "</div>";
}

} // namespace nearside::drawio
