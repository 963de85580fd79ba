#include "core/files/page_setup_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"

namespace nearside {
namespace {

Paper readPaper(JsonValue& json)
{
    const auto sides = json.list([](JsonValue side) { return side.number(Paper::leastSide, Paper::mostSide); });
    if (sides.size() != 2)
        json.fail("paper needs two numbers, its width and its height in millimetres");
    return {sides[0], sides[1]};
}

Margins readMargins(JsonValue& json)
{
    const auto widths = json.list([](JsonValue width) { return width.number(0, Paper::mostSide); });
    if (widths.size() != 4)
        json.fail("margins need four numbers, in millimetres: top, right, bottom and left");
    return {widths[0], widths[1], widths[2], widths[3]};
}

std::vector<double> readGuides(JsonValue& json)
{
    std::vector<double> places;
    json.forEachItem([&](JsonValue place) {
        if (places.size() == RulerGuides::most)
            place.fail("a page has at most " + std::to_string(RulerGuides::most) + " guides each way");
        places.push_back(place.number());
    });
    return places;
}

} // namespace

bool readSetupField(PageHeader& header, std::string_view key, JsonValue& value)
{
    if (key == "lengthUnit") {
        header.units.unit = value.choice<LengthUnit>();
    } else if (key == "drawingScale") {
        header.units.scale = value.number(Units::leastScale, Units::mostScale);
    } else if (key == "paperSize") {
        header.paper = readPaper(value);
    } else if (key == "paperMargins") {
        header.margins = readMargins(value);
    } else if (key == "gridKind") {
        header.grid.kind = value.choice<GridKind>();
    } else if (key == "gridSpacing") {
        header.grid.spacing = value.number(PageGrid::leastSpacing, PageGrid::mostSpacing);
    } else if (key == "gridPrinted") {
        header.grid.printed = value.boolean();
    } else if (key == "blackAndWhite") {
        header.blackAndWhite = value.boolean();
    } else if (key == "uprightGuides" || key == "levelGuides") {
        (key == "levelGuides" ? header.guides.level : header.guides.upright) = readGuides(value);
        header.guides.normalise();
    } else {
        return false;
    }
    return true;
}

void writeSetupFields(const PageHeader& header, const std::function<JsonWriter&(std::string_view key)>& startField)
{
    const auto writeUnless = [&](std::string_view key, auto value, auto usual) {
        if (value != usual)
            startField(key).value(value);
    };
    writeUnless("lengthUnit", header.units.unit, Units{}.unit);
    writeUnless("drawingScale", header.units.scale, Units{}.scale);
    if (header.paper)
        startField("paperSize").array(std::array{header.paper->width, header.paper->height});
    if (const Margins& margins = header.margins; margins != Margins{})
        startField("paperMargins").array(std::array{margins.top, margins.right, margins.bottom, margins.left});
    writeUnless("gridKind", header.grid.kind, PageGrid{}.kind);
    writeUnless("gridSpacing", header.grid.spacing, PageGrid{}.spacing);
    writeUnless("gridPrinted", header.grid.printed, PageGrid{}.printed);
    if (!header.guides.upright.empty())
        startField("uprightGuides").array(header.guides.upright);
    if (!header.guides.level.empty())
        startField("levelGuides").array(header.guides.level);
    writeUnless("blackAndWhite", header.blackAndWhite, false);
}

void writeSetupFields(const PageHeader& header, JsonWriter& writer)
{
    writeSetupFields(header, [&](std::string_view key) -> JsonWriter& { return writer.key(key); });
}

} // namespace nearside
