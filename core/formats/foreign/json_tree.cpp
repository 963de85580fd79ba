#include "core/formats/foreign/json_tree.h"

#include "core/base/json_syntax.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

#include <cmath>

namespace nearside {

JsonTree::JsonTree(std::string_view bytes)
{
    const std::string_view text = withoutByteOrderMark(bytes);
    // The parser says neither where a fault is nor that it is too deep, so the slower check goes first.
    checkJson(text);
    simdjson::dom::parser parser;
    simdjson::dom::element top;
    if (const auto code = parser.parse_into_document(document_, text.data(), text.size()).get(top))
        throw Error{simdjson::error_message(code)};
    top_.value_ = top;
}

template <class Value>
Value JsonNode::as(std::string_view expected) const
{
    if (!value_)
        fail(std::string(expected) + " is missing");
    Value result{};
    if (value_->get(result) != simdjson::SUCCESS)
        fail("expected " + std::string(expected) + ", but found " +
             inQuotes(value_->is_string() ? std::string(value_->get_string().value()) : simdjson::minify(*value_)));
    return result;
}

JsonNode JsonNode::child(std::optional<simdjson::dom::element> value, std::string_view key) const
{
    JsonNode node = *this;
    node.value_ = value && !value->is_null() ? value : std::nullopt;
    node.key_ = key;
    return node;
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    simdjson::dom::element field;
    const bool found = value_ && as<simdjson::dom::object>("an object in { }")[key].get(field) == simdjson::SUCCESS;
    return child(found ? std::optional(field) : std::nullopt, key);
}

std::vector<JsonNode> JsonNode::items() const
{
    std::vector<JsonNode> nodes;
    if (!value_)
        return nodes;
    for (const simdjson::dom::element item : as<simdjson::dom::array>("a list in [ ]")) {
        JsonNode& node = nodes.emplace_back(child(item, key_));
        if (list_.empty()) {
            node.list_ = key_;
            node.item_ = nodes.size();
        }
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::fields() const
{
    std::vector<JsonNode> nodes;
    if (value_)
        for (const auto [key, value] : as<simdjson::dom::object>("an object in { }"))
            nodes.push_back(child(value, key));
    return nodes;
}

double JsonNode::number() const
{
    const auto quoted = value_ && value_->is_string() ? parseNumber(text()) : std::nullopt;
    const double result = quoted ? *quoted : as<double>("a finite number");
    if (std::abs(result) > limits::coordinate)
        fail(formatNumber(result) + " lies beyond ±1e9");
    return result;
}

bool JsonNode::flag(bool fallback) const
{
    return value_ ? as<bool>("true or false") : fallback;
}

std::string_view JsonNode::text(std::string_view fallback) const
{
    return value_ ? as<std::string_view>("text in double quotes") : fallback;
}

std::string JsonNode::name() const
{
    return value_ && value_->is_number() ? simdjson::minify(*value_) : std::string(text());
}

void JsonNode::fail(std::string_view cause) const
{
    Error error{std::string(cause)};
    if (key_ != list_)
        error = error.in(inQuotes(key_));
    throw list_.empty() ? error : error.in("item " + std::to_string(item_) + " of " + inQuotes(list_));
}

} // namespace nearside
