#include "core/formats/tikz/escaping.h"

#include "core/tex/characters.h"
#include "core/tex/source.h"

#include <QString>

#include <algorithm>
#include <map>

namespace nearside::tikz {
namespace {

using tex::utf8Of;

/// Those that TeX treats specially, or that its first fonts have another glyph for. `\$` would need a bitmap font.
std::optional<std::string_view> spellingOfAscii(char32_t code)
{
    switch (code) {
    case '\\': return "\\textbackslash{}";
    case '{': return "\\{";
    case '}': return "\\}";
    case '$': return "\\symbol{36}";
    case '&': return "\\&";
    case '#': return "\\#";
    case '%': return "\\%";
    case '_': return "\\_";
    case '^': return "\\^{}";
    case '~': return "$\\sim$";
    case '`': return "\\`{}";
    case '<': return "\\textless{}";
    case '>': return "\\textgreater{}";
    case '|': return "\\textbar{}";
    case '"': return "\\texttt{\\symbol{34}}";
    default: return std::nullopt;
    }
}

/// pdflatex sets these as they are. A few signs come from bitmap fonts, unless cm-super is installed.
constexpr std::u32string_view knownToPdfLatex =
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĲĳĴĵĶķĹĺĻļĽľ"
    U"ŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽžȘșȚț¡¿–—‘’“”…€¢©‰№";
constexpr std::u32string_view withOgonek = U"ĄąĘęĮįŲų";
constexpr std::u32string_view notInTypewriter = U"–—“”ĊċĖėĠġİŁłŐőŰűŻż";

/// What pdflatex is given in place of a character. Any other symbol of mathematics goes as a formula spells it.
const std::map<char32_t, std::string_view> pdfLatexSpellings{
    {U'\u00a0', "~"},
    {U'\u2002', "\\enspace{}"},
    {U'\u2003', "\\quad{}"},
    {U'\u2009', "\\,"},
    {U'\u202f', "\\,"},
    {U'\u2010', "{-}"},
    {U'\u2011', "{-}"},
    {U'°', "$^\\circ$"},
    {U'′', "$'$"},
    {U'″', "$''$"},
    {U'√', "$\\surd$"},
    {U'µ', "$\\mu$"},
    {U'•', "$\\bullet$"},
    {U'§', "$\\mathsection$"},
    {U'¶', "$\\mathparagraph$"},
    {U'£', "$\\mathsterling$"},
    {U'¥', "$\\yen$"},
    {U'®', "$\\circledR$"},
    {U'✓', "$\\checkmark$"},
    {U'™', "\\textsuperscript{TM}"},
    {U'½', "$\\frac12$"},
    {U'¼', "$\\frac14$"},
    {U'¾', "$\\frac34$"},
    {U'«', "$\\scriptstyle\\ll$"},
    {U'»', "$\\scriptstyle\\gg$"},
    {U'„', ",\\kern-.1em,"},
};

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Such as `²` and `₁`.
std::optional<std::string> spellingOfScript(char32_t code)
{
    const QChar::Decomposition tag = QChar::decompositionTag(code);
    const QString plain = QChar::decomposition(code).replace(u'−', u'–');
    if ((tag != QChar::Super && tag != QChar::Sub) || !(isAscii(plain.toStdString()) || plain == u"–"))
        return std::nullopt;
    return (tag == QChar::Super ? "\\textsuperscript{" : "\\textsubscript{") + plain.toStdString() + '}';
}

/// Those that print nothing. Some would end a line or a paragraph for TeX.
bool isDropped(char32_t code, Engine engine)
{
    const QChar::Category category = QChar::category(code);
    const bool onlyShapes = category == QChar::Other_Format || (code >= 0xfe00 && code <= 0xfe0f);
    const bool joins = code == 0x200c || code == 0x200d || category != QChar::Other_Format;
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || code == QChar::ReplacementCharacter ||
           (onlyShapes && (engine == Engine::PdfLatex || !joins));
}

std::u32string codesOf(std::string_view text)
{
    return QString::fromUtf8(text).normalized(QString::NormalizationForm_C).toStdU32String();
}

} // namespace

std::string Escaper::beyondAscii(char32_t code)
{
    std::string character = utf8Of(code);
    if (engine_ == Engine::PdfLatex) {
        if (knownToPdfLatex.find(code) != std::u32string_view::npos)
            return character;
        if (withOgonek.find(code) != std::u32string_view::npos) {
            usesOgonek_ = true;
            return character;
        }
        if (const auto row = pdfLatexSpellings.find(code); row != pdfLatexSpellings.end()) {
            usesAms_ = usesAms_ || row->second.starts_with('$');
            return std::string(row->second);
        }
        if (const std::optional<std::string> script = spellingOfScript(code))
            return *script;
        if (const std::optional<std::string> symbol = tex::forLatex(character); symbol && isAscii(*symbol)) {
            usesAms_ = true;
            return '$' + *symbol + '$';
        }
    }
    foreign_.insert(code);
    return character;
}

std::string Escaper::text(std::string_view plain, FontQuirks font)
{
    std::string result;
    char32_t previous = ' ';
    for (char32_t code : codesOf(plain)) {
        code = code == '\n' || code == '\t' ? U' ' : code;
        if (isDropped(code, engine_))
            continue;
        if (code == previous && std::u32string_view(U"-',<>").find(code) != std::u32string_view::npos)
            result += "\\/"; // Two of these would become one glyph.
        if (font.italic && code == '$')
            result += "\\textup{\\symbol{36}}";
        else if (font.typewriter && engine_ == Engine::PdfLatex &&
                 notInTypewriter.find(code) != std::u32string_view::npos)
            result += "\\textsf{" + utf8Of(code) + '}';
        else if (code >= 0x80)
            result += beyondAscii(code);
        else if (code == ' ' && previous == ' ' && !result.empty())
            result += "\\ ";
        else
            result += spellingOfAscii(code).value_or(utf8Of(code));
        previous = code;
    }
    return result;
}

std::optional<std::string> Escaper::formula(std::string_view source)
{
    const std::optional<std::string> latex = tex::forLatex(tex::withPhantomsMasked(source));
    if (!latex)
        return std::nullopt;
    usesAms_ = usesAms_ || latex->find('\\') != std::string::npos;
    std::string result;
    for (const char32_t code : codesOf(*latex)) // What lies beyond ASCII is in a `\text`.
        if (!isDropped(code, engine_))
            result += code < 0x80 ? utf8Of(code) : beyondAscii(code);
    return result;
}

} // namespace nearside::tikz
