#include "core/tex/source.h"

#include "core/tex/parser.h"

#include <tuple>

namespace nearside::tex {

std::optional<Mistake> mistakeIn(std::string_view source)
try {
    std::ignore = Parser(source).formula();
    return std::nullopt;
} catch (const Refusal& refusal) {
    return refusal.mistake;
}

std::optional<std::string> forLatex(std::string_view source)
try {
    Parser parser(source);
    std::ignore = parser.formula();
    return parser.latex();
} catch (const Refusal&) {
    return std::nullopt;
}

std::string withPhantomsMasked(std::string_view source)
try {
    if (source.find("phantom") == std::string_view::npos)
        return std::string(source);
    Parser parser(source, Parser::Phantoms::Mask);
    std::ignore = parser.formula();
    return parser.latex();
} catch (const Refusal&) {
    return std::string(source);
}

} // namespace nearside::tex
