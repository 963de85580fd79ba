// The gesture of every geometry tool: it takes click after click, as the tool's row says, and previews the result.
#include "core/scene/contours.h"
#include "ui/tools/geometry_clicks.h"

namespace nearside {
namespace {

/// For a tool that works on what is selected, the click that this stands for.
std::vector<GeometryClick> clicksOfSelection(const ToolContext& context)
{
    const GeometryStep& step = context.geometry->ways.front().steps.front();
    if (step.use != GeometryStep::Use::Things)
        return {};
    GeometryClick click{&step};
    for (const Slot slot : context.editor.selection()) {
        Operand operand = operandAt(context.scene(), slot);
        operand.pointedAt = plane::fromPage(context.editor.selectionFrame().centre());
        if (operand.value.exists() && step.sorts.has(operand.value.sort))
            click.operands.push_back(std::move(operand));
    }
    // One point is selected by every drag of it, and one line when it has just been drawn to be a mirror.
    const auto saysNothing = [](const plane::Value& value) { return value.as<Point>() || value.as<Line>(); };
    if (click.operands.empty() || (click.operands.size() == 1 && saysNothing(click.operands.front().value)))
        return {};
    return {click};
}

QString hintAfter(const GeometryTool& tool, std::span<const GeometryClick> clicks)
{
    return ToolContext::tr(clicks.empty() ? tool.hint : GeometryProgress(tool, clicks).nextSteps().front()->prompt);
}

/// The image of a larger selection would not keep up with the pointer.
bool areFewEnoughToShow(std::span<const GeometryClick> clicks)
{
    constexpr std::size_t most = 300;
    return clicks.empty() || clicks.front().operands.size() <= most;
}

class Constructing : public Gesture {
public:
    Constructing(ToolContext& context, const Pointer& press)
        : context_(context), tool_(*context.geometry), press_(press), clicks_(clicksOfSelection(context))
    {}

    /// Before the first click nothing is previewed, since nothing would take that away again.
    void hover()
    {
        const std::vector<GeometryClick> clicks = withClickAt(press_);
        const std::optional<Assembly> assembly = areFewEnoughToShow(clicks) ? assemble(clicks) : std::nullopt;
        for (const plane::Value& value : assembly ? std::span(assembly->results()) : std::span<const plane::Value>()) {
            const auto* angle = value.sort == plane::Sort::Angle ? value.as<plane::Amount>() : nullptr;
            if (const Point* point = angle && angle->place ? &angle->place->startPoint : value.as<Point>();
                point && !plane::toPage(*point).near(press_.at, context_.reach()))
                context_.overlay.pins.push_back(plane::toPage(*point));
            std::ranges::copy(segmentsOf(value), std::back_inserter(context_.overlay.sketch));
        }
    }

    void move(const Pointer& pointer) override
    {
        // A click must not build on the preview.
        context_.editor.dropPreview();
        takePressOfDrag(pointer);
        const std::vector<GeometryClick> clicks = withClickAt(pointer);
        if (!areFewEnoughToShow(clicks))
            return;
        const std::optional<Assembly> assembly = assemble(clicks);
        if (!assembly || !GeometryProgress(tool_, clicks).suffices())
            showSoFar(clicks);
        if (assembly)
            context_.editor.preview(assembly->change(context_.editor.destination()));
    }

    Next release(const Pointer& pointer) override
    {
        context_.editor.dropPreview();
        std::optional<GeometryClick> click = clickAt(pointer);
        if (!click)
            return goOnIfBegun();
        if (repeatsAPoint(*click))
            return confirm();
        std::vector<GeometryClick> clicks = clicks_;
        clicks.push_back(std::move(*click));
        if (GeometryProgress(tool_, clicks).isFinished())
            return finish(clicks);
        clicks_ = std::move(clicks);
        return Next::GoOn;
    }

    Next confirm() override
    {
        context_.editor.dropPreview();
        return GeometryProgress(tool_, clicks_).suffices() ? finish(clicks_) : Next::GoOn;
    }

    bool stepBack() override
    {
        if (!clicks_.empty())
            clicks_.pop_back();
        return !clicks_.empty();
    }

    [[nodiscard]] QString hint() const override { return hintAfter(tool_, clicks_); }

private:
    /// A drag is two clicks, unless one would be enough.
    void takePressOfDrag(const Pointer& pointer)
    {
        if (!context_.inFirstPress || pointer.at.near(press_.at, 1.5 * context_.reach()) ||
            std::exchange(isDrag_, true))
            return;
        if (std::vector<GeometryClick> clicks = withClickAt(press_); !GeometryProgress(tool_, clicks).isFinished())
            clicks_ = std::move(clicks);
        context_.overlay = {};
    }

    /// The points that were clicked are not on the page yet, but come first all the same.
    std::optional<GeometryClick> clickAt(const Pointer& pointer)
    {
        std::optional<GeometryClick> click = readClick(context_, clicks_, pointer);
        if (!click || !click->isPoint || !context_.typed.isEmpty())
            return click;
        for (const GeometryClick& earlier : clicks_) {
            const Point place = earlier.isPoint ? plane::toPage(earlier.operands.front().point()) : Point{};
            if (earlier.isPoint && !click->operands.front().slot && place.near(pointer.at, context_.reach())) {
                context_.overlay = {.snap = Snap{place, SnapKind::Endpoint}};
                click->operands = earlier.operands;
            }
        }
        return click;
    }

    [[nodiscard]] bool repeatsAPoint(const GeometryClick& click) const
    {
        return click.isPoint && std::ranges::any_of(clicks_, [&](const GeometryClick& earlier) {
                   return earlier.isPoint &&
                          earlier.operands.front().point().near(click.operands.front().point(), touching);
               });
    }

    std::vector<GeometryClick> withClickAt(const Pointer& pointer)
    {
        std::vector<GeometryClick> clicks = clicks_;
        if (std::optional<GeometryClick> click = clickAt(pointer); click && !repeatsAPoint(*click))
            clicks.push_back(std::move(*click));
        return clicks;
    }

    /// The points, and the tool's result if they are enough for it. Nothing if there is no such figure.
    [[nodiscard]] std::optional<Assembly> assemble(std::span<const GeometryClick> clicks) const
    {
        std::optional<Assembly> assembly(context_.scene());
        try {
            for (const GeometryClick& click : clicks) {
                if (click.isPoint && click.step->use != GeometryStep::Use::Place)
                    assembly->takeAsNamed(click.operands.front());
                else
                    for (const Operand& operand : click.operands)
                        assembly->take(operand);
            }
            if (const GeometryProgress progress(tool_, clicks); progress.suffices())
                progress.way().make(*assembly);
        } catch (const plane::Mistake&) {
            assembly.reset();
        }
        return assembly;
    }

    void showSoFar(std::span<const GeometryClick> clicks)
    {
        std::optional<Point> last;
        for (const GeometryClick& click : clicks) {
            if (!click.isPoint) {
                for (const Operand& operand : click.operands)
                    markChosen(context_, operand);
                last.reset();
                continue;
            }
            const Point point = plane::toPage(click.operands.front().point());
            context_.overlay.pins.push_back(point);
            if (last)
                context_.overlay.aids.push_back({{*last, point}});
            last = point;
        }
    }

    [[nodiscard]] Next goOnIfBegun() const { return clicks_.empty() ? Next::Done : Next::GoOn; }

    Next finish(std::span<const GeometryClick> clicks)
    {
        Editor& editor = context_.editor;
        const std::optional<Assembly> assembly = assemble(clicks);
        if (!assembly) {
            emit editor.refused(ToolContext::tr("There is no such figure. Choose again, or press Esc."));
            return goOnIfBegun();
        }
        Change change = assembly->change(editor.destination());
        if (change.empty())
            emit editor.refused(ToolContext::tr("That is there already."));
        editor.commit(ToolContext::tr(tool_.title), std::move(change), std::vector<Id>{});
        return Next::Done;
    }

    ToolContext& context_;
    const GeometryTool& tool_;
    Pointer press_;
    bool isDrag_ = false;
    std::vector<GeometryClick> clicks_;
};

} // namespace

GesturePtr beginConstructing(ToolContext& context, const Pointer& press)
{
    return std::make_unique<Constructing>(context, press);
}

void hoverConstructing(ToolContext& context, const Pointer& pointer)
{
    Constructing(context, pointer).hover();
}

QString firstHintOf(const ToolContext& context)
{
    return hintAfter(*context.geometry, clicksOfSelection(context));
}

} // namespace nearside
