#include "core/base/expression.h"
#include "core/edit/repeat.h"
#include "core/geometry/contour_parts.h"
#include "ui/tools/copies.h"
#include "ui/tools/editing_gestures.h"

namespace nearside {
namespace {

/// Repeats the selection. The first click gives a point, and the last says how many there are, the original included.
class Repeating : public Gesture {
public:
    Repeating(ToolContext& context, const Pointer& press)
        : context_(context), origin_(context.snap(press).point), copies_(context)
    {}

    void move(const Pointer& pointer) final
    {
        context_.overlay.pins = {origin_};
        if (context_.isFirstClick())
            return;
        count_ = 0;
        follow(pointer);
        if (count_ >= 2 && count_ <= mostRepeats)
            copies_.show(steps(static_cast<std::size_t>(count_)));
    }

    Next release(const Pointer& pointer) final
    {
        if (context_.isFirstClick() || count_ == 0 || fixesStep(pointer))
            return Next::GoOn;
        if (count_ < 2 || count_ > mostRepeats || count_ != std::floor(count_)) {
            emit context_.editor.refused(ToolContext::tr("Give a whole number from 2 to %L1.").arg(mostRepeats));
            return Next::GoOn;
        }
        return copies_.add(ToolContext::tr("Repeat"), steps(static_cast<std::size_t>(count_))) ? Next::Done
                                                                                               : Next::GoOn;
    }

protected:
    /// Sets the step and `count_`, which stays zero while there is no step.
    virtual void follow(const Pointer& pointer) = 0;
    /// True if this click has only settled the step, and the count is still to come.
    virtual bool fixesStep(const Pointer& pointer) = 0;
    [[nodiscard]] virtual std::vector<Transform> steps(std::size_t count) const = 0;

    /// The count that is typed, or else as many as reach the pointer, which is so many steps out.
    void countUpTo(double stepsOut, const QString& step)
    {
        const double pointed = std::clamp(std::round(stepsOut) + 1, 2.0, double{mostRepeats});
        setCount(context_.askNumber(ToolContext::tr("How many")).value_or(pointed), step);
    }

    void setCount(double count, const QString& step)
    {
        count_ = count == 0 ? 1 : count; // A typed zero is refused like any other wrong count.
        context_.overlay.readout = QString("%1 × %2").arg(count_).arg(step);
    }

    ToolContext& context_;
    Point origin_;
    double count_ = 0;

private:
    Copies copies_;
};

/// The second click says where the first point comes in the next copy.
class RepeatingInRow : public Repeating {
public:
    using Repeating::Repeating;

private:
    void follow(const Pointer& pointer) override
    {
        if (isStepFixed_) {
            countUpTo((pointer.at - origin_).dot(step_) / step_.dot(step_), context_.shown(step_.length()));
        } else {
            step_ = context_.snapFrom(origin_, pointer).point - origin_;
            count_ = step_.length() > touching ? 2 : 0;
        }
        context_.overlay.aids.push_back({{origin_, origin_ + step_}});
    }

    bool fixesStep(const Pointer& /*pointer*/) override { return !std::exchange(isStepFixed_, true); }
    [[nodiscard]] std::vector<Transform> steps(std::size_t count) const override { return stepsInRow(step_, count); }

    Vector step_;
    bool isStepFixed_ = false;
};

/// The pointer shows where the next copy goes, and they fill the whole turn evenly. With Shift it gives any angle, and
/// then how far they go.
class RepeatingRound : public Repeating {
public:
    using Repeating::Repeating;

private:
    void follow(const Pointer& pointer) override
    {
        const Vector out = context_.editor.selectionFrame().centre() - origin_;
        const double turn = turnBetween(out.length() > touching ? out : Vector{0, -1}, pointer.at - origin_);
        if (out.length() > touching)
            context_.overlay.aids = Contour::circle(origin_, out.length()).segments;
        if (isStepFixed_)
            countUpTo(normalDegrees(step_ > 0 ? turn : -turn) / std::abs(step_), shownStep());
        else if (!followTyping() && !pointer.at.near(origin_, context_.reach()))
            followTurn(turn, pointer.shift());
    }

    void followTurn(double turn, bool anyAngle)
    {
        constexpr double finest = 5; // Degrees.
        const double angle = std::max(std::round(std::abs(turn) / finest), 1.0) * finest;
        const double count = anyAngle ? 2 : std::round(360 / std::max(std::abs(turn), finest));
        step_ = std::copysign(anyAngle ? angle : 360 / count, turn);
        setCount(count, shownStep());
    }

    /// `6`, or `4<30` for four that are 30° apart, anticlockwise.
    bool followTyping()
    {
        const QString angleText = context_.typed.section('<', 1).trimmed();
        const std::optional<double> count = evaluate(context_.typed.section('<', 0, 0).toStdString());
        const std::optional<double> degrees = evaluate(angleText.toStdString());
        const bool makesSense = count && (angleText.isEmpty() || degrees.value_or(0) != 0);
        context_.overlay.question = {ToolContext::tr("How many < angle"), makesSense, "<"};
        if (makesSense) {
            step_ = -degrees.value_or(360 / std::max(*count, 1.0));
            setCount(*count, shownStep());
        }
        return makesSense;
    }

    [[nodiscard]] QString shownStep() const { return ToolContext::shownDegrees(std::abs(step_)); }

    bool fixesStep(const Pointer& pointer) override
    {
        return pointer.shift() && context_.typed.isEmpty() && !std::exchange(isStepFixed_, true);
    }

    [[nodiscard]] std::vector<Transform> steps(std::size_t count) const override
    {
        return stepsRound(origin_, step_, count);
    }

    double step_ = 0; ///< Degrees, clockwise.
    bool isStepFixed_ = false;
};

} // namespace

GesturePtr beginRepeatInRow(ToolContext& context, const Pointer& press)
{
    return std::make_unique<RepeatingInRow>(context, press);
}

GesturePtr beginRepeatRound(ToolContext& context, const Pointer& press)
{
    return std::make_unique<RepeatingRound>(context, press);
}

} // namespace nearside
