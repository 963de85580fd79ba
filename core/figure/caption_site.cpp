#include "core/figure/caption_site.h"

#include "core/figure/axes.h"
#include "core/figure/hatching.h"
#include "core/figure/marks.h"
#include "core/figure/slider.h"

namespace nearside {
namespace {

using SiteForm = CaptionSite::Form;

/// How a seat differs from the best.
struct SeatMove {
    double turn = 0;  ///< In degrees, or within an angle in halves of it.
    double out = 0;   ///< In font sizes.
    double aside = 0; ///< In halves of the caption, with a gap.
};

constexpr double farthestAside = 2;
// In font sizes.
constexpr double farthestOut = 1;
constexpr double farthestOutInAngle = 2;
constexpr double farthestToFit = 4.25;
constexpr double gapAside = 0.5;

std::vector<SeatMove> movesAround()
{
    std::vector<SeatMove> moves;
    for (const double out : {0.0, 0.25, 0.6, farthestOut})
        for (int step = 1; step <= 18; ++step)
            moves.push_back({20.0 * (step % 2 == 0 ? step / 2 : -(step / 2)), out});
    return moves;
}

/// The last are for an angle so narrow that its caption goes outside its arms.
std::vector<SeatMove> movesInAngle()
{
    std::vector<SeatMove> moves;
    for (const double out : {0.0, 0.25, 0.6, farthestOut})
        for (const double turn : {0.0, 0.5, -0.5})
            moves.push_back({turn, out});
    for (const double out : {1.5, farthestOutInAngle}) // Beside a line that divides the angle.
        moves.insert(moves.end(), {{0.5, out}, {-0.5, out}});
    for (const double aside : {-1.0, 1.0, -1.4, 1.4})
        moves.push_back({.aside = aside});
    return moves;
}

std::vector<SeatMove> movesBeside(std::initializer_list<double> sides)
{
    std::vector<SeatMove> moves;
    for (const double turn : sides) {
        moves.insert(moves.end(), {{turn}, {turn, 0.3}});
        for (const double aside : {1.0, -1.0, farthestAside, -farthestAside})
            moves.push_back({turn, 0, aside});
    }
    moves.insert(moves.end(), {{0, 0.6}, {0, farthestOut}});
    return moves;
}

std::span<const SeatMove> movesFor(SiteForm form)
{
    static const std::array<std::vector<SeatMove>, 7> byForm{
        {{{}}, {{}}, movesInAngle(), movesAround(), movesBeside({0}), movesBeside({0, 180}), movesAround()}};
    return byForm[static_cast<std::size_t>(form)];
}

/// How far a box of that size reaches from its middle in a direction.
double extentAlong(Vector direction, Vector size)
{
    return (std::abs(direction.x) * size.x + std::abs(direction.y) * size.y) / 2;
}

/// How far from the vertex the middle of a caption must be to fit between the arms. 0 if that is too far.
double distanceToFit(const CaptionSite& site, Vector size)
{
    const Vector room = size + Vector{1, 1} * (0.35 * site.em);
    double distance = 0;
    for (const double side : {-1, 1}) {
        const Vector acrossArm = Transform::rotation(side * site.halfAngle)(site.way).perpendicular();
        distance = std::max(distance, extentAlong(acrossArm, room) / Vector::atDegrees(site.halfAngle).y);
    }
    return site.halfAngle < 90 && distance < site.clearance + farthestToFit * site.em ? distance : 0;
}

Vector seatAfter(const SeatMove& move, const CaptionSite& site, Vector size)
{
    const bool isInAngle = site.form == SiteForm::InAngle;
    const Vector way = Transform::rotation(move.turn * (isInAngle ? site.halfAngle : 1))(site.way);
    const Vector aside = way.perpendicular();
    const double distance =
        std::max(site.clearance + extentAlong(way, size), isInAngle && move.aside == 0 ? distanceToFit(site, size) : 0);
    return way * (distance + move.out * site.em) +
           aside * (move.aside * (extentAlong(aside, size) + gapAside * site.em));
}

/// To the left of a direction, as it is seen on the page.
Vector leftOf(Vector direction)
{
    return direction.length() > 0 ? -direction.unit().perpendicular() : Vector{0, -1};
}

/// Finds the site for each kind of value. What it returns lacks only `em`.
class SiteFinder {
public:
    explicit SiteFinder(const Existing& construction)
        : construction_(construction), style_(construction.style), gap_(style_.width / 2 + 0.25 * style_.fontSize)
    {}

    CaptionSite operator()(std::monostate /*nothing*/) const { return {}; }

    CaptionSite operator()(Point point) const
    {
        constexpr Vector upAndRight{0.6, -0.8};
        return {SiteForm::Around, plane::toPage(point), upAndRight,
                dotRadiusOf(construction_.body, style_) + 0.18 * style_.fontSize};
    }

    CaptionSite operator()(const plane::Amount& amount) const
    {
        if (const std::optional<AngleMark> mark = AngleMark::of(construction_)) {
            const Arc& arc = mark->outermost;
            const double radius = arc.xAxis.length() * (mark->isSquare() ? std::numbers::sqrt2 : 1);
            return {SiteForm::InAngle, arc.centre, arc.offsetAt(0.5).unit(), radius + gap_, 0, std::abs(arc.sweep) / 2};
        }
        if (isSlider(construction_))
            return {
                SiteForm::Fixed, sliderTrackOf(construction_.body).pointAt(0.5), {0, -1}, knobRadiusOf(style_) + gap_};
        if (!amount.place)
            return {SiteForm::Words, construction_.body.at};
        const Line place = onPage(*amount.place);
        if (place.length() == 0)
            return {SiteForm::Inside, place.startPoint};
        return {SiteForm::Beside, place.pointAt(0.5), leftOf(place.vector()), gap_};
    }

    CaptionSite operator()(const Line& /*line*/) const
    {
        const plane::Sort sort = construction_.sort();
        if (sort == plane::Sort::Line || sort == plane::Sort::Ray)
            return nearEndOfTrace();
        const Station middle = *middleOf(construction_);
        if (sort == plane::Sort::Brace)
            return {SiteForm::Outside, middle.point, leftOf(middle.direction), braceHeight + gap_};
        return {SiteForm::Beside, middle.point, leftOf(middle.direction), gap_};
    }

    CaptionSite operator()(const Arc& inPlane) const
    {
        const Arc arc = onPage(inPlane);
        if (construction_.sort() == plane::Sort::Sector)
            return {SiteForm::Inside, arc.centre + arc.offsetAt(0.5) * 0.6};
        const bool isArea = plane::areas.has(construction_.sort());
        if (isArea && construction_.body.caption >= Caption::Value && construction_.element.extras->labels.empty())
            return {SiteForm::Inside, arc.centre};
        // A whole one has it at the upper left.
        const Vector onCircle = arc.fromUnitCircle().inverse()(Vector{-1, -1}).unit();
        const Arc part = isArea ? Arc{arc.centre, arc.xAxis, arc.yAxis, onCircle.degrees() - 1, 2} : arc;
        const Vector normal = leftOf(part.offsetAt(0.501) - part.offsetAt(0.499));
        return {SiteForm::Outside, part.pointAt(0.5), normal.dot(part.offsetAt(0.5)) < 0 ? -normal : normal, gap_};
    }

    CaptionSite operator()(const OneOf<Contour, plane::Region> auto& /*area*/) const
    {
        return {SiteForm::Inside, roomyPointIn(centreLineOf(construction_))};
    }

    CaptionSite operator()(const plane::Curve& /*curve*/) const { return nearEndOfTrace(); }

    CaptionSite operator()(const plane::Words& words) const
    {
        return {SiteForm::Words, words.place ? plane::toPage(*words.place) : construction_.body.at};
    }

    CaptionSite operator()(const plane::Axes& axes) const
    {
        // A label is longer than an x, and under the tip it would run into the last number.
        const bool hasLabel = !construction_.element.extras->labels.empty();
        return {SiteForm::Fixed, AxesLayout(axes, style_).tip(), hasLabel ? Vector{1, 0} : Vector{0, 1}, gap_ + 1};
    }

    CaptionSite operator()(const plane::Interval& interval) const
    {
        return {SiteForm::Outside,
                onPage(interval.line).pointAt(0.5),
                {0, -1},
                gap_ + (construction_.body.hatched ? intervalBandHeight : 0)};
    }

private:
    /// Above the line, unless that is upright.
    [[nodiscard]] CaptionSite nearEndOfTrace() const
    {
        const std::vector<Polyline>& trace = construction_.constructed.trace;
        if (trace.empty() || trace.back().empty())
            return {};
        const double length = lengthOf(trace.back());
        const Station station = stationAt(trace.back(), length > 0 ? std::max(0.5, 1 - style_.fontSize / length) : 1);
        const Vector left = leftOf(station.direction);
        return {SiteForm::Beside, station.point, left.y > 1e-6 ? -left : left, gap_};
    }

    const Existing& construction_;
    const Style& style_;
    double gap_;
};

} // namespace

CaptionSite CaptionSite::of(const Existing& construction)
{
    CaptionSite site = std::visit(SiteFinder(construction), construction.constructed.value.data);
    site.em = construction.style.fontSize;
    return site;
}

Vector CaptionSite::bestSeat(Vector size) const
{
    if (form == Form::Words)
        return {size.x / 2, size.y / 2 - 0.72 * em};
    return form == Form::Inside ? Vector{} : seatAfter({}, *this, size);
}

std::vector<Vector> CaptionSite::seats(Vector size) const
{
    std::vector<Vector> all{bestSeat(size)};
    for (const SeatMove& move : movesFor(form).subspan(form == Form::Inside ? 0 : 1))
        all.push_back(seatAfter(move, *this, size));
    return all;
}

double CaptionSite::range(Vector size) const
{
    const double radius = size.length() / 2;
    const double beyond = form == Form::InAngle ? std::max(radius, farthestToFit * em) + farthestOutInAngle * em
                                                : radius + farthestOut * em;
    const bool slides = form != Form::Around && form != Form::Inside;
    return std::hypot(clearance + beyond, slides ? farthestAside * (radius + gapAside * em) : 0);
}

} // namespace nearside
