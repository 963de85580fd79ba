#include "core/formats/drawio/label_spots.h"

#include "core/figure/line_labels.h"

#include <QRegularExpression>

namespace nearside::drawio {
namespace {

constexpr std::string_view ourSpotKey = "nearsideSpot";
constexpr std::string_view ourSpotStampKey = "nearsideSpotAt";

/// A number that changes when the label is dragged.
double stampOf(const Geometry& geometry)
{
    return 100 * geometry.position.x + geometry.position.y + geometry.offset.x + 3 * geometry.offset.y;
}

bool isMultiplicity(const Label& label)
{
    static const QRegularExpression bounds(R"(^(\d{1,9}|[*nNmM])( ?\.{2,3} ?(\d{1,9}|[*nNmM]))?$)");
    return bounds.match(QString::fromStdString(label.text()).trimmed()).hasMatch();
}

} // namespace

void writeLabelSpot(CellDraft& cell, const Label& label, const Element& line)
{
    if (seatOf(label, line))
        cell.style.set(ourSpotKey, nameOf(label.spot)).set(ourSpotStampKey, stampOf(cell.geometry));
}

Label withSpot(Label placed, const Cell& owner, const Element& line, const Polyline& track)
{
    if (const auto spot = valueNamed<LabelSpot>(owner.style.text(ourSpotKey));
        spot && std::abs(owner.style.number(ourSpotStampKey) - stampOf(owner.geometry)) < 0.05)
        return {.runs = std::move(placed.runs), .spot = *spot};

    const auto middleOf = [&](const Label& label) {
        const PlacedText text = placedTextOf(label, *line.style, placeOf(label, line, Course{track}));
        return text.toPage(text.box.centre());
    };
    constexpr double noticeable = 10;
    Label atEnd{.runs = placed.runs, .spot = placed.along < 0.5 ? LabelSpot::Start : LabelSpot::End};
    if (isMultiplicity(placed) && std::ranges::count(line.extras->labels, atEnd.spot, &Label::spot) == 0 &&
        middleOf(atEnd).near(middleOf(placed), noticeable))
        return atEnd;
    placed.spot = LabelSpot::Fixed;
    return placed;
}

void dropNeedlessFixing(Element& line)
{
    line.editLabels([&](Label& label, std::size_t) {
        if (label.spot == LabelSpot::Fixed) {
            label.spot = LabelSpot::Usual;
            keepInPlace(label, line);
        }
    });
}

} // namespace nearside::drawio
