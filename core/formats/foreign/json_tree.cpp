#include "core/formats/foreign/json_tree.h"

#include "core/base/json_syntax.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/foreign/json_mending.h"

#include <cmath>

namespace nearside {
namespace {

constexpr std::string_view noNumber = "is not a number within ±1e9";
constexpr std::string_view noObject = "is not an object in { }";

} // namespace

JsonTree::JsonTree(std::string_view bytes, Notes& notes) : faults_(notes)
{
    top_.faults_ = &faults_;
    const std::string_view text = withoutByteOrderMark(bytes);
    // The parser says neither where a fault is nor that it is past our nesting limit, but `checkJson` does.
    if (parse(text) == simdjson::SUCCESS) {
        checkJson(text);
        return;
    }
    const std::string mended = mendedJson(text, notes);
    checkJson(mended);
    if (const auto code = parse(mended))
        throw Error{simdjson::error_message(code)};
}

simdjson::error_code JsonTree::parse(std::string_view text)
{
    simdjson::dom::parser parser;
    return parser.parse_into_document(document_, text.data(), text.size()).get(top_.value_.emplace());
}

template <class Value>
std::optional<Value> JsonNode::as(std::string_view fault) const
{
    if (!value_)
        return std::nullopt;
    if (Value result{}; value_->get(result) == simdjson::SUCCESS)
        return result;
    ignore(fault);
    return std::nullopt;
}

JsonNode JsonNode::child(std::optional<simdjson::dom::element> value, std::string_view key) const
{
    JsonNode node = *this;
    node.isNull_ = value && value->is_null();
    node.value_ = node.isNull_ ? std::nullopt : value;
    node.key_ = key;
    return node;
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    const auto object = as<simdjson::dom::object>(noObject);
    simdjson::dom::element field;
    const bool found = object && (*object)[key].get(field) == simdjson::SUCCESS;
    return child(found ? std::optional(field) : std::nullopt, key);
}

std::vector<JsonNode> JsonNode::items() const
{
    std::vector<JsonNode> nodes;
    const auto list = as<simdjson::dom::array>("is not a list in [ ]");
    if (!list)
        return nodes;
    for (const simdjson::dom::element item : *list) {
        JsonNode& node = nodes.emplace_back(child(item, key_));
        if (list_.empty()) {
            node.list_ = key_;
            node.item_ = nodes.size();
            if (std::string_view id; item["id"].get(id) == simdjson::SUCCESS)
                node.id_ = id;
        }
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::elements() const
{
    std::vector<JsonNode> nodes = items();
    std::erase_if(nodes, [](const JsonNode& node) {
        const bool isObject = node.value_ && node.value_->is_object();
        if (!isObject)
            node.faults_->addLeftOut("it " + std::string(noObject), node.place());
        return !isObject;
    });
    return nodes;
}

std::vector<JsonNode> JsonNode::fields() const
{
    std::vector<JsonNode> nodes;
    if (const auto object = as<simdjson::dom::object>(noObject))
        for (const auto [key, value] : *object)
            nodes.push_back(child(value, key));
    return nodes;
}

std::optional<double> JsonNode::asNumber() const
{
    std::optional<double> result;
    if (value_ && value_->is_number())
        result = value_->get_double().value();
    else if (value_ && value_->is_string())
        result = parseNumber(text());
    return result && std::abs(*result) <= limits::coordinate ? result : std::nullopt;
}

double JsonNode::number() const
{
    const auto result = asNumber();
    if (!result)
        fail(value_ || isNull_ ? noNumber : "is missing");
    return *result;
}

double JsonNode::number(double fallback) const
{
    const auto result = asNumber();
    if (value_ && !result)
        ignore(noNumber);
    return result.value_or(fallback);
}

bool JsonNode::flag(bool fallback) const
{
    if (const auto number = asNumber())
        return *number != 0;
    if (value_ && value_->is_string() && (text() == "true" || text() == "false"))
        return text() == "true";
    return as<bool>("is not true or false").value_or(fallback);
}

std::string_view JsonNode::text(std::string_view fallback) const
{
    return as<std::string_view>("is not text in double quotes").value_or(fallback);
}

std::string JsonNode::name() const
{
    return value_ && value_->is_number() ? simdjson::minify(*value_) : std::string(text());
}

void JsonNode::ignore(std::string_view fault) const
{
    faults_->addIgnored(inQuotes(key_) + ' ' + std::string(fault), place());
}

void JsonNode::fail(std::string_view fault) const
{
    throw Error{inQuotes(key_) + ' ' + std::string(fault)};
}

std::string JsonNode::place() const
{
    return list_.empty() ? "" : placeNamed(id_, "item " + std::to_string(item_) + " of " + std::string(list_));
}

} // namespace nearside
