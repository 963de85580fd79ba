#include "core/formats/tikz/preamble.h"

#include "core/tex/characters.h"
#include "core/text/text_layout.h"

#include <QRegularExpression>

#include <unicode/uscript.h>

namespace nearside::tikz {
namespace {

/// The installed fonts that show what Liberation lacks, each with the script that it is needed for, if any.
std::map<std::string, std::string> fallbackFontsFor(const std::set<char32_t>& characters)
{
    static const QRegularExpression safeName(R"(\A(?!Liberation)[A-Za-z0-9 -]+\z)");
    std::map<std::string, std::string> fonts;
    for (const char32_t character : characters) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
        const auto layout = layOutText(Label::plain(tex::utf8Of(character)), {});
        if (layout->lines.empty())
            continue;
        for (const GlyphRun& run : layout->lines.front().spans.front().runs) {
            if (!QString::fromStdString(run.face.family).contains(safeName))
                continue;
            std::string& tag = fonts[run.face.family];
            // The last script wins: in a font that has both, Arabic needs shaping where Hebrew can do without.
            if (script > USCRIPT_INHERITED && script != USCRIPT_UNKNOWN)
                tag = QString(uscript_getShortName(script)).toLower().toStdString();
        }
    }
    return fonts;
}

/// Gives LuaLaTeX the fonts that the page is drawn with.
std::vector<std::string> fontLinesFor(const std::set<char32_t>& characters)
{
    std::vector<std::string> lines{"\\usepackage{fontspec}"};
    const std::map<std::string, std::string> fallbacks = fallbackFontsFor(characters);
    if (!fallbacks.empty()) {
        lines.emplace_back("\\directlua{luaotfload.add_fallback(\"others\", {");
        for (const auto& [font, script] : fallbacks)
            lines.push_back("  \"" + font + ":mode=harf;" + (script.empty() ? "" : "script=" + script + ';') + "\",");
        lines.emplace_back("})}");
    }
    for (const std::string font :
         {"\\setmainfont{Liberation Serif}", "\\setsansfont{Liberation Sans}", "\\setmonofont{Liberation Mono}"})
        lines.push_back(font + (fallbacks.empty() ? "" : "[Renderer=HarfBuzz, RawFeature={fallback=others}]"));
    return lines;
}

constexpr std::string_view tipsLibrary = "\\usetikzlibrary{arrows.meta}";

/// A mirrored cedilla. A document in the T1 encoding goes on using the real letters, which need cm-super or lmodern.
constexpr std::string_view ogonekCommand =
    R"(\ProvideTextCommand{\k}{OT1}[1]{#1\kern-.15em\reflectbox{\rmfamily\c{}}\kern.15em})";

std::string packagesFor(const Context& context, bool withAms, std::string_view beforeEach)
{
    std::vector<std::string> lines{withAms ? "\\usepackage{amsmath, amssymb, tikz}" : "\\usepackage{tikz}"};
    if (context.definitions.hasTips())
        lines.emplace_back(tipsLibrary);
    if (context.escaper.usesOgonek())
        lines.emplace_back(ogonekCommand);
    if (context.engine == Engine::LuaLatex)
        std::ranges::move(fontLinesFor(context.escaper.foreignCharacters()), std::back_inserter(lines));
    std::string text;
    for (const std::string& line : lines)
        text.append(beforeEach).append(line) += '\n';
    return text;
}

} // namespace

std::string headOfPicture(const Context& context)
{
    // The library is loaded here too, which serves a document until it has a second figure with arrows.
    return (context.engine == Engine::LuaLatex ? "% Compile with lualatex. The preamble needs:\n"
                                               : "% The preamble needs:\n") +
           packagesFor(context, context.escaper.usesAms(), "%   ") +
           (context.definitions.hasTips() ? std::string(tipsLibrary) + "%\n" : "");
}

std::string headOfDocument(const Context& context, Vector size)
{
    // A page holds at least a line of text, and rounding must not push the picture onto a second one.
    const auto side = [](double length) { return number(std::max(length + 0.002, 0.5)); };
    return std::string(context.engine == Engine::LuaLatex ? "% !TeX program = lualatex\n" : "") +
           "\\documentclass{article}\n\\usepackage[papersize={" + side(size.x) + "cm, " + side(size.y) +
           "cm}, margin=0cm]{geometry}\n" + packagesFor(context, true, "") +
           "\\pagestyle{empty}\n\\begin{document}\n\\noindent\n";
}

} // namespace nearside::tikz
