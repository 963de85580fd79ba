#include "core/formats/mermaid/formulas.h"

#include "core/formats/foreign/formula_style.h"
#include "core/formats/mermaid/entities.h"
#include "core/formats/mermaid/scanner.h"
#include "core/tex/source.h"

#include <QRegularExpression>

namespace nearside::mermaid {
namespace {

// An entity in a formula reaches KaTeX undecoded, so these two, which Mermaid would misread, are written as commands.
constexpr QLatin1String lessThanCommand("\\lt ");
constexpr QLatin1String thickSpaceCommand("\\thickspace ");

std::string withMermaidEntitiesResolved(std::string_view text)
{
    std::string resolved;
    while (!text.empty()) {
        const std::size_t size = entityLength(text);
        const auto character = size > 0 ? characterNamed(text.substr(1, size - 2)) : std::nullopt;
        resolved += character ? *character : std::string{text.front()};
        text.remove_prefix(character ? size : 1);
    }
    return resolved;
}

/// Outside a sequence, Mermaid makes each `\\` one backslash. Where that would spoil a `\\` that ends a row, as in its
/// own manual, the row is ended all the same.
std::string sourceOf(std::string_view written, Markup markup)
{
    static const QRegularExpression doubled(R"((?<!\\)(\\\\ )|(\\)\\)");
    QString source = QString::fromStdString(withMermaidEntitiesResolved(written));
    const auto restored = [](QString text) {
        return text.replace(lessThanCommand, "<").replace(thickSpaceCommand, "\\;").trimmed().toStdString();
    };
    std::string asTyped = restored(source);
    if (markup == Markup::Sequence)
        return asTyped;
    std::string halved = restored(source.replace(doubled, "\\1\\2"));
    return halved != asTyped && tex::mistakeIn(halved) && !tex::mistakeIn(asTyped) ? asTyped : halved;
}

/// True if that byte would end the formula or its label, or start an entity, a comment or a statement.
bool isMisreadInFormula(std::string_view text, std::size_t at)
{
    switch (const char c = text[at]) {
    case '"': return true;
    case '$':
    case '%': return text[at - 1] == c || text[at + 1] == c;
    case '#': return entityLength(text.substr(at)) > 0;
    case ' ': return isWithinDirection(text.substr(0, at), text.substr(at + 1));
    default: return false;
    }
}

} // namespace

std::string withFormulasShelved(std::string_view text, Markup markup, FormulaShelf& shelf)
{
    constexpr std::string_view signs = "$$";
    std::string shelved;
    for (std::size_t open = text.find(signs); open != std::string_view::npos; open = text.find(signs)) {
        const std::size_t close = text.find(signs, open + signs.size());
        if (close == std::string_view::npos)
            break;
        const std::string_view written = text.substr(open, close - open).substr(signs.size());
        const std::string source = written.find('\n') == std::string_view::npos ? sourceOf(written, markup) : "";
        shelved += source.empty() ? std::string(text.substr(0, close))
                                  : std::string(text.substr(0, open)) +
                                        shelf.put(source, FormulaShelf::Place::InLine, tex::Mode::Display);
        text.remove_prefix(source.empty() ? close : close + signs.size());
    }
    return shelved.append(text);
}

std::string writeFormula(std::string_view source, tex::Mode mode, Markup markup, std::string_view reserved)
{
    static const QRegularExpression control(R"([\x00-\x1f\x{2028}\x{2029}])");
    static const QRegularExpression thickSpace(R"((?<!\\)((?:\\\\)*+)\\;)");
    static const QRegularExpression backslashes(R"((\\{2,}))");
    QString text = QString::fromStdString(restyledFormula(source, mode, tex::Mode::Display));
    text = text.replace(control, " ").trimmed().replace('<', lessThanCommand);
    if (isOneOf(';', reserved))
        text.replace(thickSpace, "\\1" + thickSpaceCommand);
    if (markup != Markup::Sequence)
        text.replace(backslashes, "\\1\\1");
    const std::string plain = "$$" + text.toStdString() + "$$";
    std::string written;
    for (std::size_t at = 2; at + 2 < plain.size(); ++at) {
        const bool isEntity = isOneOf(plain[at], reserved) || isMisreadInFormula(plain, at);
        written += isEntity ? entityFor({&plain[at], 1}) : std::string{plain[at]};
    }
    return "$$" + written + "$$";
}

} // namespace nearside::mermaid
