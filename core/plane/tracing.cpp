#include "core/plane/tracing.h"

namespace nearside::plane {
namespace {

constexpr int firstStretches = 200;
/// Halving stops here, and what is then still apart is a jump or a pole.
constexpr int mostHalvings = 40;
/// For each first stretch. Only where a curve swings without end is it used up.
constexpr int mostPoints = 600;

std::vector<double> evenlyBetween(double from, double to, int stretches)
{
    std::vector<double> samples(stretches + 1);
    for (int i = 0; i <= stretches; ++i)
        samples[i] = std::lerp(from, to, static_cast<double>(i) / stretches);
    return samples;
}

class Tracer {
public:
    Tracer(const Curve& curve, const Rect& window, double tolerance)
        : curve_(curve), window_(window), tolerance_(tolerance)
    {}

    std::vector<Polyline> through(std::span<const double> samples)
    {
        Sample last = sampleAt(samples.front());
        for (const double t : samples.subspan(1)) {
            const Sample next = sampleAt(t);
            pointsLeft_ = mostPoints;
            follow(last, next, 0);
            last = next;
        }
        return std::move(pieces_);
    }

private:
    struct Sample {
        double t = 0;
        Point point;
        bool exists = false;
    };

    [[nodiscard]] Sample sampleAt(double t) const
    {
        constexpr double farthest = 1e12; // Well outside any window, and safe to subtract and square.
        const Point point = curve_.at(t);
        return {t,
                {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)},
                std::isfinite(point.x) && std::isfinite(point.y)};
    }

    /// At a jump the middle lies on the chord too, but at one of its ends.
    [[nodiscard]] bool isStraight(const Line& chord, Point middle) const
    {
        const Nearest nearest = chord.nearest(middle);
        return nearest.distance <= tolerance_ && (std::abs(nearest.t - 0.5) < 0.3 || chord.length() <= tolerance_);
    }

    void follow(const Sample& from, const Sample& to, int halvings)
    {
        const Sample middle = sampleAt((from.t + to.t) / 2);
        const bool isWhole = from.exists && middle.exists && to.exists;
        const Line chord{from.point, to.point};
        if (isWhole
                ? !chord.bounds().united(middle.point).grown(chord.nearest(middle.point).distance).intersects(window_)
                : !from.exists && !middle.exists && !to.exists)
            return;
        // An S bend has its middle on its chord, so the first stretches are always halved.
        if (isWhole && ((halvings > 0 && isStraight(chord, middle.point)) || pointsLeft_ <= 0)) {
            add(chord);
        } else if (halvings < mostHalvings && pointsLeft_-- > 0) {
            follow(from, middle, halvings + 1);
            follow(middle, to, halvings + 1);
        }
    }

    void add(const Line& chord)
    {
        const auto span = chord.spanIn(window_);
        if (!span)
            return;
        const Point start = chord.pointAt((*span)[0]);
        if (pieces_.empty() || pieces_.back().back() != start)
            pieces_.push_back({start});
        pieces_.back().push_back(chord.pointAt((*span)[1]));
    }

    const Curve& curve_;
    Rect window_;
    double tolerance_;
    int pointsLeft_ = 0;
    std::vector<Polyline> pieces_;
};

} // namespace

std::vector<Polyline> traced(const Curve& curve, const Rect& window, double tolerance)
{
    double from = curve.from;
    double to = curve.to;
    if (curve.x == Formula{}) { // A graph's variable says where across the window it is.
        const Rect own = curve.placed.inverse()(window);
        from = std::max(from, own.left);
        to = std::min(to, own.right);
    }
    if (!(from < to))
        return {};
    return Tracer(curve, window, tolerance)
        .through(std::isfinite(to - from) ? evenlyBetween(from, to, firstStretches) : samplesOf(curve));
}

std::vector<double> samplesOf(const Curve& curve)
{
    constexpr int stretches = 1000;
    if (std::isfinite(curve.to - curve.from))
        return evenlyBetween(curve.from, curve.to, stretches);
    const double middle = std::clamp(0.0, curve.from, curve.to);
    std::vector<double> samples = evenlyBetween(-10, 10, stretches);
    for (double& t : samples)
        t = std::clamp(middle + std::sinh(t), curve.from, curve.to);
    const auto repeats = std::ranges::unique(samples);
    samples.erase(repeats.begin(), repeats.end());
    return samples;
}

} // namespace nearside::plane
