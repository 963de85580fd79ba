#include "core/base/number.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/mathjax.h"
#include "core/formats/foreign/formula_style.h"
#include "core/tex/source.h"
#include "core/text/formulas.h"
#include "core/text/text_layout.h"

#include <QRegularExpression>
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

std::string spanOfClass(std::string_view classes, const std::string& html)
{
    return "<span class=\"" + std::string(classes) + "\">" + html + "</span>";
}

std::string htmlOfText(std::string_view text)
{
    const std::string html = escapedForHtml(text);
    return text.find_first_of("$\\`") == std::string_view::npos ? html : spanOfClass(noMathClass, html);
}

/// Only what our own parser accepts reaches MathJax, which has commands that link to addresses and load scripts.
std::string htmlOfFormula(std::string_view source, bool isDisplayed)
{
    if (const std::optional<std::string> latex = tex::forLatex(source))
        return (isDisplayed ? "$$" : "\\(") + escapedForHtml(*latex) + (isDisplayed ? "$$" : "\\)");
    return spanOfClass(std::string(noMathClass).append(" ").append(ourFormulaClass), escapedForHtml(source));
}

std::string htmlOfRun(const TextRun& run, bool keepSpaces, bool isDisplayed)
{
    std::string html = run.format.math ? htmlOfFormula(run.text, isDisplayed) : htmlOfText(run.text);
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

/// A formula that has a line to itself says its style by its delimiters, in place of a `\displaystyle` or a
/// `\textstyle`. True if the paragraph is then a display.
bool takeDisplayStyle(Label& paragraph, const Label& whole)
{
    if (!paragraph.isFormula())
        return false;
    const tex::Mode other = whole.isFormula() ? tex::Mode::InText : tex::Mode::Display;
    std::string& source = paragraph.runs.front().text;
    const std::string bare = restyledFormula(source, modeOfFormulasIn(whole), other);
    if (bare.size() >= source.size())
        return whole.isFormula();
    source = bare;
    return !whole.isFormula();
}

std::string htmlOfParagraph(Label paragraph, const Label& whole)
{
    const bool isDisplayed = takeDisplayStyle(paragraph, whole);
    const std::string text = paragraph.text();
    const bool keepSpaces =
        text != trimmed(text) || text.find("  ") != std::string::npos || text.find('\t') != std::string::npos;
    std::string html;
    for (const TextRun& run : paragraph.runs)
        html += htmlOfRun(run, keepSpaces, isDisplayed);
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
            html = htmlOfParagraph(paragraph, label);
        else if (rules && paragraph.text() == ruleLine && !paragraph.hasFormula())
            html += "<hr>";
        else
            html += (align ? "<div style=\"text-align:" + std::string(nameOf(*align)) + "\">" : "<div>") +
                    (paragraph.empty() ? "<br>" : htmlOfParagraph(paragraph, label)) + "</div>";
    }
    std::string css = style.breakWords ? "overflow-wrap:anywhere;" : "";
    if (style.lineSpacing != Style{}.lineSpacing)
        css += "line-height:" + formatNumber(style.lineSpacing) + ';';
    return css.empty() ? html : "<div style=\"" + css + "\">" + html + "</div>";
}

std::string withoutMathGuards(const std::string& html)
{
    static const QRegularExpression guard(QString::fromStdString(spanOfClass(noMathClass, "([^<]*)")));
    return html.find(noMathClass) == std::string::npos
               ? html
               : QString::fromStdString(html).replace(guard, "\\1").toStdString();
}

} // namespace nearside::drawio
