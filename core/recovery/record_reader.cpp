#include "core/base/json_reader.h"
#include "core/base/progress.h"
#include "core/document/made_sound.h"
#include "core/document/pages_by_id.h"
#include "core/files/element_json.h"
#include "core/files/page_json.h"
#include "core/files/style_json.h"
#include "core/recovery/records.h"

namespace nearside {
namespace {

template <std::size_t count>
std::array<double, count> readNumbers(JsonValue json)
{
    const std::vector<double> numbers = json.list([](JsonValue item) { return item.number(); });
    if (numbers.size() != count)
        json.fail(std::to_string(count) + " numbers are expected here");
    std::array<double, count> result{};
    std::ranges::copy(numbers, result.begin());
    return result;
}

template <class Record>
Record identified(Record record)
{
    if (record.id.empty())
        throw Error{"a record has no id"};
    return record;
}

/// Elements past the last run, which only another base has, go in front.
void restoreOrder(Page& page, std::span<const std::array<double, 2>> runs)
{
    double first = 0;
    double length = 0;
    double taken = 0;
    for (const Slot slot : page.backToFront()) {
        if (taken >= length && !runs.empty()) {
            std::tie(first, length) = std::tuple_cat(runs.front());
            runs = runs.subspan(1);
            taken = 0;
        }
        if (const double order = first + taken++; order != page.elements[slot].order) {
            Element element = page.elements[slot];
            element.order = order;
            page.elements.put(std::move(element));
        }
    }
}

void restoreKeys(Document& document, JsonValue pages)
{
    std::size_t index = 0;
    pages.forEachItem([&](JsonValue json) {
        if (index == document.pages.size())
            document.pages.push_back({.header = {.name = defaultPageName(index)}});
        Page& page = document.pages[index++];
        json.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "page")
                page.id = value.string();
            else if (key == "order")
                page.header.order = value.number();
            else if (key == "runs")
                restoreOrder(page, value.list(readNumbers<2>));
            else
                value.forEachItem([&](JsonValue group) { page.groups.put(identified(readGroup(group))); });
        });
    });
    // Pages that the record does not list get ids that no change names, so that none is applied to them by mistake.
    for (; index < document.pages.size(); ++index)
        document.pages[index].id = derivedId(index);
}

PageHeader readHeader(JsonValue json, double order)
{
    PageHeader header{.order = order};
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "elements" || key == "groups") // Kept as unknown keys, they would spoil the saved page.
            value.fail("a page's header holds no " + std::string(key));
        readHeaderField(header, key, value);
    });
    return header;
}

Edit<Element> readElementEdit(JsonValue json, const Page* page)
{
    if (json.isString())
        return {identified(Element{.id = Id(json.string())}), std::nullopt};
    Element element;
    double order = 0;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "order") {
            order = value.number();
        } else if (key == "element") {
            element = ElementReader().read(value);
        } else if (key == "id") {
            const Element* picture = page ? page->elements.find(value.string()) : nullptr;
            element = picture ? *picture : Element{};
            order = element.order;
        } else if (const Frame* old = element.frame()) {
            const auto [x, y, width, height, rotation] = readNumbers<5>(value);
            element.setFrame({x, y, width, height, rotation, old->flipX, old->flipY});
        }
    });
    element.order = order;
    return {std::nullopt, identified(std::move(element))};
}

Edit<Group> readGroupEdit(JsonValue json)
{
    if (json.isString())
        return {identified(Group{.id = Id(json.string())}), std::nullopt};
    return {std::nullopt, identified(readGroup(json))};
}

/// The change holds just enough of each `before` to be applied forwards.
Change readChange(JsonValue json, PagesById& pages)
{
    Change change;
    const Page* page = nullptr;
    double order = 0;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "page") {
            change.page = value.string();
            page = pages.find(change.page);
        } else if (key == "removed" && value.boolean()) {
            change.header = Edit<PageHeader>{PageHeader{}, std::nullopt};
        } else if (key == "order") {
            order = value.number();
        } else if (key == "header") {
            change.header = Edit<PageHeader>{std::nullopt, readHeader(value, order)};
        } else if (key == "elements") {
            change.elements = value.list([&](JsonValue edit) { return readElementEdit(edit, page); });
        } else if (key == "groups") {
            change.groups = value.list(readGroupEdit);
        } else {
            value.fail(inQuotes(key) + " is no part of a change");
        }
    });
    return change;
}

std::vector<Change> readStep(JsonValue json, PagesById& pages)
{
    // The longest step removes every page of a full diagram, and adds as many.
    constexpr std::size_t mostChanges = 2 * limits::pages;
    std::vector<Change> changes;
    const auto readOne = [&](JsonValue change) {
        checkCount(changes.size() + 1, mostChanges, "changes in a step");
        changes.push_back(readChange(change, pages));
    };
    if (json.isArray())
        json.forEachItem(readOne);
    else
        readOne(json);
    return changes;
}

} // namespace

void addDraft(std::string& journal, std::string_view draft)
{
    const std::size_t wholeLines = journal.rfind('\n') + 1;
    if (const std::string start = std::to_string(wholeLines) + '\n'; draft.starts_with(start))
        journal.replace(wholeLines, std::string::npos, draft.substr(start.size()));
}

Reading replay(Document base, std::string_view journal)
{
    Notes notes;
    std::size_t start = 0;
    const auto readRecord = [&](const std::function<void(JsonValue)>& read) {
        const std::size_t end = std::min(journal.find('\n', start), journal.size());
        const std::string_view record = journal.substr(start, end - start);
        start = end + 1;
        try {
            JsonValue::parse(record, read);
            return true;
        } catch (const Error&) {
            if (end < journal.size())
                notes.add("Damaged records in the recovery journal, left out");
            return false;
        }
    };
    readRecord([&](JsonValue keys) { restoreKeys(base, keys); });
    PagesById pages(std::move(base.pages));
    while (start < journal.size()) {
        reportProgress(static_cast<double>(start) / static_cast<double>(journal.size()));
        if (std::vector<Change> step; readRecord([&](JsonValue record) { step = readStep(record, pages); }))
            for (const Change& change : step)
                pages.apply(change);
    }
    base.pages = pages.takeInOrder();
    return madeSound(base, std::move(notes));
}

} // namespace nearside
