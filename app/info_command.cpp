#include "app/command.h"
#include "app/element_info.h"
#include "app/printable.h"
#include "core/base/json_writer.h"
#include "core/base/number.h"
#include "core/document/document_builder.h"
#include "core/document/references.h"
#include "core/scene/scene.h"

#include <iostream>

namespace nearside {
namespace {

std::size_t gluedEnds(const Page& page)
{
    std::size_t count = 0;
    for (const Element& element : page.elements.all())
        if (element.kind() == Kind::Line)
            forEachReference(element, [&](const Glue&, std::size_t) { ++count; });
    return count;
}

void printSummary(const Document& document, const std::string& path)
{
    std::cout << onOneLine(path) << ": " << counted(document.pages.size(), "page") << '\n';
    for (std::size_t index = 0; index < document.pages.size(); ++index) {
        const Page& page = document.pages[index];
        std::string name;
        JsonWriter(name).value(page.header.name);
        std::string kinds;
        for (const Kind kind : valuesOf<Kind>())
            if (const auto count = std::ranges::count(page.elements.all(), kind, &Element::kind); count > 0)
                kinds += (kinds.empty() ? " (" : ", ") + counted(count, std::string(nameOf(kind)));
        std::cout << "  " << index + 1 << ". " << name << ": " << counted(page.elements.size(), "element") << kinds
                  << (kinds.empty() ? ", " : "), ") << counted(gluedEnds(page), "glued end") << '\n';
    }
}

void printJsonSummary(const Document& document)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().key("pages").beginArray();
    for (const Page& page : document.pages) {
        writer.beginObject().field("name", page.header.name);
        writer.field("elements", page.elements.size()).field("glued", gluedEnds(page)).endObject();
    }
    writer.endArray().endObject();
    std::cout << json << '\n';
}

void printElements(const Document& document)
{
    for (std::size_t index = 0; index < document.pages.size(); ++index) {
        const Scene scene(document.pages[index]);
        std::string row;
        for (const Slot slot : scene.page().backToFront()) {
            row.clear();
            JsonWriter writer(row);
            describeElement(writer.beginObject(), scene, slot);
            writer.field("page", index + 1).endObject();
            std::cout << row << '\n';
        }
    }
}

} // namespace

Run declareInfo(CLI::App& command)
{
    const auto* file = command.add_option("FILE", "A diagram")->required();
    const auto* json = command.add_flag("--json")->description("Give the summary as JSON");
    const auto* elements =
        command.add_flag("--elements")->description("Give a line of JSON for each element of every page");
    return [=] {
        const auto path = file->as<std::string>();
        const Document document = loadWithWarnings(path).document;
        if (*elements)
            printElements(document);
        else if (*json)
            printJsonSummary(document);
        else
            printSummary(document, path);
        return 0;
    };
}

} // namespace nearside
