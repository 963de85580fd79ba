#include "core/base/json_writer.h"
#include "core/files/element_json.h"
#include "core/files/page_json.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"
#include "core/recovery/records.h"

namespace nearside {
namespace {

/// Keys mostly rise by one, so they are written as runs: `[first, length]`.
void writeOrderRuns(JsonWriter& writer, const Page& page)
{
    std::vector<std::array<double, 2>> runs;
    for (const Slot slot : page.backToFront()) {
        const double order = page.elements[slot].order;
        if (runs.empty() || order != runs.back()[0] + runs.back()[1])
            runs.push_back({order, 0});
        ++runs.back()[1];
    }
    writer.key("runs").beginArray();
    for (const auto& run : runs)
        writer.array(run);
    writer.endArray();
}

void writeIdleGroups(JsonWriter& writer, const Page& page)
{
    const std::vector<const Group*> used = groupsInUse(page);
    writer.key("groups").beginArray();
    for (const Group& group : page.groups.all())
        if (!std::ranges::binary_search(used, group.id, {}, &Group::id))
            writer.value(group);
    writer.endArray();
}

void writeHeader(JsonWriter& writer, const PageHeader& header)
{
    writer.field("order", header.order).key("header").beginObject();
    writer.field("name", header.name).field("background", header.background).key("layers").array(header.layers);
    writeSetupFields(header, writer);
    writer.raw(header.unknown).endObject();
}

/// True for a picture that was only moved, resized or turned. Its bytes needn't be written again.
bool onlyReframesPicture(const Edit<Element>& edit)
{
    if (!edit.before || edit.before->kind() != Kind::Image || edit.after->kind() != Kind::Image)
        return false;
    Element moved = *edit.before;
    const Frame& from = *edit.before->frame();
    const Frame& to = *edit.after->frame();
    moved.setFrame({to.x, to.y, to.width, to.height, to.rotation, from.flipX, from.flipY});
    return moved == *edit.after;
}

void writeAfter(JsonWriter& writer, const Edit<Element>& edit)
{
    const Element& element = *edit.after;
    writer.beginObject();
    if (onlyReframesPicture(edit)) {
        const Frame& frame = *element.frame();
        writer.field("id", element.id).key("frame");
        writer.array(std::array{frame.x, frame.y, frame.width, frame.height, frame.rotation});
    } else {
        std::string style;
        JsonWriter(style).value(*element.style);
        writeElement(writer.field("order", element.order).key("element"), element, style);
    }
    writer.endObject();
}

void writeAfter(JsonWriter& writer, const Edit<Group>& edit)
{
    writer.value(*edit.after);
}

/// A record that goes is written as its id alone.
template <class Record>
void writeEdits(JsonWriter& writer, std::string_view key, const std::vector<Edit<Record>>& edits)
{
    if (edits.empty())
        return;
    writer.key(key).beginArray();
    for (const Edit<Record>& edit : edits) {
        if (edit.after)
            writeAfter(writer, edit);
        else
            writer.value(edit.id());
    }
    writer.endArray();
}

void writeChange(JsonWriter& writer, const Change& change)
{
    writer.beginObject().field("page", change.page);
    if (removesPage(change)) {
        writer.field("removed", true);
    } else {
        if (change.header)
            writeHeader(writer, *change.header->after);
        writeEdits(writer, "elements", change.elements);
        writeEdits(writer, "groups", change.groups);
    }
    writer.endObject();
}

} // namespace

std::string keysRecord(const Document& base)
{
    std::string line;
    JsonWriter writer(line);
    writer.beginArray();
    for (const Page& page : base.pages) {
        writer.beginObject().field("page", page.id).field("order", page.header.order);
        writeOrderRuns(writer, page);
        writeIdleGroups(writer, page);
        writer.endObject();
    }
    writer.endArray();
    return line + '\n';
}

std::string stepRecord(const ChangeList& changes)
{
    std::string line;
    JsonWriter writer(line);
    if (changes.size() == 1) {
        writeChange(writer, changes.front());
    } else {
        writer.beginArray();
        for (const Change& change : changes)
            writeChange(writer, change);
        writer.endArray();
    }
    line += '\n';
    return line;
}

std::string draftRecord(const Change& draft, std::size_t journalLength)
{
    return std::to_string(journalLength) + '\n' + stepRecord(draft);
}

} // namespace nearside
