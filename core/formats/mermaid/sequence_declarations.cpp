#include "core/formats/mermaid/sequence_declarations.h"

#include "core/base/utf8.h"
#include "core/encoding/css_color.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/sequence_syntax.h"

namespace nearside::mermaid {
namespace {

/// As in `@{ "type": "database", "alias": "Orders" }`. True if they give an alias.
bool readParticipantSettings(Scanner& in, Notes& notes, Participant& participant)
{
    const auto takeValue = [&](std::string_view stops) {
        in.skipBlank();
        if (const auto quoted = in.takeQuoted())
            return *quoted;
        return in.take("'") ? in.takeThrough("'") : in.takeText(stops);
    };
    bool hasAlias = false;
    for (in.skipBlank(); !in.take("}"); in.skipBlank()) {
        const std::string_view key = takeValue(":,}");
        if (key.empty())
            in.failExpecting(R"(a setting or "}")");
        in.expect(":");
        const std::string_view value = takeValue(",}");
        if (key == "alias") {
            participant.label = readLabel(value, Markup::Sequence, notes);
            hasAlias = true;
        } else if (key == "type") {
            participant.isActor = value == "actor";
            if (value != "actor" && value != "participant")
                notes.add("Types of participant, drawn as plain boxes", value);
        }
        in.skipBlank();
        in.take(",");
    }
    return hasAlias;
}

} // namespace

bool takeSequenceKeyword(Scanner& in, std::string_view keyword)
{
    if (!equalIgnoringCase(in.rest().substr(0, keyword.size()), keyword) || isAsciiWord(in.peek(keyword.size())))
        return false;
    in.advance(keyword.size());
    in.take("\u00a0");
    return true;
}

std::optional<Color> takeAreaColor(Scanner& in)
{
    in.skipSpaces();
    Scanner ahead = in;
    ahead.take("#");
    const std::string_view word = ahead.takeWhile(isWordByte);
    if (equalIgnoringCase(word.substr(0, 3), "rgb") || equalIgnoringCase(word.substr(0, 3), "hsl")) {
        ahead.takeText(");");
        ahead.take(")");
    }
    const std::string_view text = ahead.since(in.position());
    const bool isMereWord =
        word == "none" || text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
    const auto color = isMereWord ? std::nullopt : parseColor(text);
    if (color)
        in = ahead;
    return color;
}

std::string_view takeLastName(Scanner& in)
{
    const std::string_view name = in.takeText("<>:,;@");
    if (name.empty())
        in.failExpecting("the name of a participant");
    in.endStatement();
    return name;
}

Label takeSequenceText(Scanner& in, Notes& notes)
{
    const std::string_view text = in.takeText("#;");
    if (in.peek() == '#')
        notes.add("Texts cut short by a #, which starts a comment", text);
    return readLabel(text.substr(wrapPrefixLength(text)), Markup::Sequence, notes);
}

bool readDeclaration(Scanner& in, Notes& notes, SequenceBuilder& built, bool isCreated)
{
    const std::size_t start = in.position();
    if (!isCreated && takeSequenceKeyword(in, "destroy")) {
        built.destroy(takeLastName(in));
        return true;
    }
    const bool isActor = takeSequenceKeyword(in, "actor");
    if (!isActor && !takeSequenceKeyword(in, "participant"))
        return false;
    in.skipSpaces();
    const Scanner atName = in;
    std::string_view name = in.takeText("<>:,;@ \t");
    in.skipSpaces();
    Participant said{.isActor = isActor};
    const bool hasSettings = !name.empty() && in.take("@{");
    bool hasAlias = hasSettings && readParticipantSettings(in, notes, said);
    in.skipSpaces();
    if (!name.empty() && takeSequenceKeyword(in, "as") && isOneOf(in.peek(), " \t\n")) {
        said.label = takeSequenceText(in, notes);
        hasAlias = true;
    } else if (hasSettings) {
        in.endStatement(R"("as" or the end of the line)");
    } else { // Only a name of one word can have an alias.
        in = atName;
        name = takeLastName(in);
    }
    Participant& participant = built.declare(name, trimmed(in.since(start)), isCreated);
    participant.isActor = said.isActor;
    if (hasAlias)
        participant.label = std::move(said.label);
    return true;
}

} // namespace nearside::mermaid
