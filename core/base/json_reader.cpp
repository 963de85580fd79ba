#include "core/base/json_reader.h"

#include "core/base/json_syntax.h"
#include "core/base/json_writer.h"
#include "core/base/number.h"

#include <cmath>

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): here a pointer marks a place in the text.
namespace nearside {

struct JsonValue::Source {
    simdjson::padded_string text;
    simdjson::ondemand::parser parser{};
    simdjson::ondemand::document document;

    [[noreturn]] void fail(const char* where, std::string_view cause) const
    {
        // A missing quote or bracket makes the parser fail somewhere later, so look for one first and report that.
        throw findLexicalFault(text).value_or(Error::atOffset(text, where - text.data(), cause));
    }
};

void JsonValue::parse(std::string_view text, const std::function<void(JsonValue)>& read)
{
    Source source{simdjson::padded_string(withoutByteOrderMark(text))};
    const std::string_view content = trimmed(source.text);
    if (content.empty())
        throw Error{"the file is empty"};
    const bool enclosed =
        (content.starts_with('{') && content.ends_with('}')) || (content.starts_with('[') && content.ends_with(']'));
    if (!enclosed)
        source.fail(content.data(), "this is not JSON that starts with { or [");

    simdjson::ondemand::value top;
    auto code = source.parser.iterate(source.text).get(source.document);
    if (code == simdjson::SUCCESS)
        code = source.document.get_value().get(top);
    if (code != simdjson::SUCCESS)
        source.fail(content.data(), simdjson::error_message(code));
    read({source, top, 1});
    if (const char* rest = nullptr; source.document.current_location().get(rest) == simdjson::SUCCESS)
        source.fail(rest, "there is more text after the end of the JSON");
}

JsonValue::JsonValue(Source& source, simdjson::ondemand::value value, int depth)
    : source_(&source), value_(value), token_(value.raw_json_token()), depth_(depth)
{
    if (depth > limits::nesting && (isObject() || isArray()))
        fail("the nesting is deeper than " + std::to_string(limits::nesting));
}

double JsonValue::fractionOfText() const
{
    return static_cast<double>(token_.data() - source_->text.data()) / static_cast<double>(source_->text.size());
}

double JsonValue::number(double least, double most)
{
    double result = 0;
    if (isString() || value_.get_double().get(result) != simdjson::SUCCESS) {
        const auto spelled = isString() ? parseNumber(string()) : std::nullopt;
        if (!spelled)
            failToBe("a finite number");
        result = *spelled;
    }
    if (!(result >= least && result <= most))
        failToBe("a number from " + formatNumber(least) + " to " + formatNumber(most));
    return result;
}

int JsonValue::integer(int least, int most)
{
    const double result = number(least, most);
    if (result != std::floor(result))
        failToBe("a whole number");
    return static_cast<int>(result);
}

bool JsonValue::boolean()
{
    bool result = false;
    if (value_.get_bool().get(result) != simdjson::SUCCESS)
        failToBe("true or false");
    return result;
}

std::string_view JsonValue::string()
{
    std::string_view result;
    if (!isString())
        failToBe("text in double quotes");
    if (value_.get_string().get(result) != simdjson::SUCCESS)
        fail("a string holds a bad escape after a backslash");
    return result;
}

std::string_view JsonValue::name()
{
    if (isString())
        return string();
    const std::string_view spelling = trimmed(token_);
    if (spelling == "null")
        return {};
    if (!parseNumber(spelling))
        failToBe("text in double quotes");
    return spelling;
}

std::size_t JsonValue::countIfPast(std::size_t threshold)
{
    std::size_t count = 0;
    if (isArray() && source_->text.size() / 2 > threshold)
        check(value_.count_elements().get(count));
    return count;
}

std::string_view JsonValue::flatObjectText() const
{
    if (!isObject())
        return {};
    const std::string_view rest(token_.data(), source_->text.data() + source_->text.size());
    const std::string_view text = rest.substr(0, rest.find('}') + 1);
    const bool endsInString = std::ranges::count(text, '"') % 2 != 0;
    return endsInString || text.find('{', 1) != std::string_view::npos || text.find('\\') != std::string_view::npos
               ? ""
               : text;
}

std::optional<std::string_view> JsonValue::peek(std::string_view key)
{
    std::optional<std::string_view> result;
    if (auto found = find(key)) {
        result = trimmed(found->raw_json_token());
        if (result->size() >= 2 && result->starts_with('"'))
            result = result->substr(1, result->size() - 2);
    }
    check(object().reset().error());
    return result;
}

void JsonValue::readAhead(std::string_view key, const std::function<void(JsonValue)>& read)
{
    if (const auto found = find(key))
        read(child(*found));
    check(object().reset().error());
}

std::optional<simdjson::ondemand::value> JsonValue::find(std::string_view key)
{
    simdjson::ondemand::value found;
    const auto code = object().find_field(key).get(found);
    if (code == simdjson::NO_SUCH_FIELD)
        return std::nullopt;
    check(code);
    return found;
}

void JsonValue::keepIn(std::string& fields, std::string_view key)
{
    if (!fields.empty())
        fields += ',';
    JsonWriter writer(fields);
    copyTo(&writer.key(key));
}

void JsonValue::skip()
{
    copyTo(nullptr);
}

void JsonValue::copyTo(JsonWriter* writer)
{
    std::string discarded;
    JsonWriter nowhere(discarded);
    JsonWriter& out = writer ? *writer : nowhere;
    if (isObject()) {
        out.beginObject();
        forEachField([&](std::string_view key, JsonValue value) { value.copyTo(writer ? &out.key(key) : nullptr); });
        out.endObject();
    } else if (isArray()) {
        out.beginArray();
        forEachItem([&](JsonValue item) { item.copyTo(writer); });
        out.endArray();
    } else {
        // Scalars keep their spelling, so a 20-digit number survives.
        const std::string_view spelling = trimmed(token_);
        if (isString())
            string();
        else if (spelling != "true" && spelling != "false" && spelling != "null" && value_.get_double().error())
            failToBe("a string, a finite number, true, false, null, an object or a list");
        if (writer)
            out.raw(spelling);
    }
}

simdjson::ondemand::object& JsonValue::object()
{
    if (!isObject())
        failToBe("an object in { }");
    if (!object_)
        check(value_.get_object().get(object_.emplace()));
    return *object_;
}

simdjson::ondemand::array JsonValue::array()
{
    if (!isArray())
        failToBe("a list in [ ]");
    simdjson::ondemand::array result;
    check(value_.get_array().get(result));
    return result;
}

void JsonValue::fail(std::string_view cause) const
{
    source_->fail(token_.data(), cause);
}

void JsonValue::failToBe(std::string_view expected) const
{
    const std::string_view found = trimmed(token_);
    if (found == "]" || found == "}" || found == ",")
        fail("a value is missing, or there is a comma too many");
    fail("expected " + std::string(expected) + ", but found " +
         inQuotes(isString() && found.size() >= 2 ? found.substr(1, found.size() - 2) : found));
}

void JsonValue::failSyntax() const
{
    const char* where = nullptr;
    if (source_->document.current_location().get(where) != simdjson::SUCCESS)
        where = token_.data();
    source_->fail(where, "a comma, a colon or a key in double quotes is missing or out of place");
}

} // namespace nearside
// NOLINTEND(bugprone-suspicious-stringview-data-usage)
