#include "ui/tools/dropping.h"

namespace nearside {
namespace {

const OpenConnector* offerConnectorAt(ToolContext& context, std::span<const OpenConnector> connectors, Point point,
                                      double reach)
{
    const OpenConnector* connector = connectorAt(connectors, point, reach);
    if (connector) {
        context.overlay.guides = {};
        context.overlay.sketch = Contour::through(connector->course, false).segments;
        context.overlay.readout = ToolContext::tr("Put in between (Ctrl: don’t)");
    }
    return connector;
}

} // namespace

std::optional<OpenConnector> connectorUnder(ToolContext& context, const Pointer& pointer)
{
    if (pointer.ctrl())
        return std::nullopt;
    const auto near = openConnectorsIn(context.scene(), Rect::around(pointer.at, context.reach()));
    const OpenConnector* connector = offerConnectorAt(context, near, pointer.at, context.reach());
    return connector ? std::optional(*connector) : std::nullopt;
}

Landing::Landing(ToolContext& context, const Rect& start) : context_(context), start_(start) {}

const OpenConnector* Landing::seek(Point centre, const Pointer& pointer)
{
    if (pointer.ctrl() || !context_.typed.isEmpty())
        return nullptr;
    constexpr double surveyPixels = 300;
    const double reach = std::max(context_.reach(), std::min(start_.width(), start_.height()) / 4);
    if (!surveyed_.encloses(Rect::around(centre, reach))) {
        context_.editor.dropPreview();
        surveyed_ = Rect::around(centre, reach + surveyPixels * context_.pixel);
        connectors_ = openConnectorsIn(context_.scene(), surveyed_);
        std::erase_if(connectors_, [&](const OpenConnector& connector) {
            return distanceTo(connector.course, start_.centre()) <= reach;
        });
    }
    return offerConnectorAt(context_, connectors_, centre, reach);
}

void commitBetween(Editor& editor, Change placing, const OpenConnector& connector)
{
    editor.dropPreview();
    const Id shape = placing.elements.front().id();
    editor.commit(ToolContext::tr("Put in Between"), putBetween(editor.scene(), std::move(placing), connector),
                  std::vector{shape});
}

} // namespace nearside
