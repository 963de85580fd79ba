#include "ui/inspector/choices.h"
#include "ui/inspector/inspector_form.h"
#include "ui/tools/sequence_actions.h"
#include "ui/widgets/widgets.h"

namespace nearside {
namespace {

const SequenceAction& sequenceActionNamed(std::string_view name)
{
    return *std::ranges::find(sequenceActions(), name,
                              [](const SequenceAction& action) { return std::string_view(action.name); });
}

void addSequenceButtons(InspectorForm& form, std::initializer_list<std::string_view> names)
{
    Editor& editor = form.inspected().editor();
    for (const std::string_view name : names) {
        const SequenceAction& action = sequenceActionNamed(name);
        QToolButton* button = iconButton(action.name, QCoreApplication::translate("Commands", action.title));
        button->setCheckable(action.holds != nullptr);
        form.add(button, Trait::Steps, [button, &action, &editor] {
            button->setEnabled(action.isEnabled(editor));
            button->setChecked(action.isChecked(editor));
        });
        QObject::connect(button, &QToolButton::clicked, &form, [&form, &action, &editor] {
            editor.settle();
            action.perform(editor);
            form.refresh();
        });
    }
}

void addKindOfFrame(InspectorForm& form)
{
    const auto actionFor = [](const std::string& kind) -> const SequenceAction& {
        return sequenceActionNamed("frame-" + kind);
    };
    std::vector<Choice> kinds;
    for (const StepKind kind : valuesOf<StepKind>())
        if (SequenceStep{.kind = kind}.opensFrame())
            kinds.push_back({std::string(nameOf(kind)), QString::fromUtf8(nameOf(kind))});
    Editor& editor = form.inspected().editor();
    auto* box = new ChoiceBox(kinds, ChoiceBox::Face::Title, {});
    const auto read = [=, &editor] {
        box->setEnabled(actionFor(kinds.front().name).isEnabled(editor));
        const auto chosen =
            std::ranges::find_if(kinds, [&](const Choice& kind) { return actionFor(kind.name).isChecked(editor); });
        return chosen == kinds.end() ? InspectorForm::tr("Wrap in…").toStdString() : chosen->name;
    };
    form.bind(box, InspectorForm::tr("Kind of frame"), Trait::Steps, read,
              [actionFor, &editor](const std::string& kind, bool /*more*/) { actionFor(kind).perform(editor); });
}

} // namespace

void addSequenceRows(InspectorForm& form)
{
    form.addRow(InspectorForm::tr("Add"));
    addSequenceButtons(form, {"add-participant", "add-actor", "add-message", "add-note", "number-messages"});
    form.addRow(InspectorForm::tr("Message"));
    addSequenceButtons(form, {"message-call", "message-reply", "message-async", "reverse-message"});
    form.addRow();
    addSequenceButtons(form, {"activates", "deactivates", "creates", "destroys"});
    form.addRow(InspectorForm::tr("Frame"));
    addKindOfFrame(form);
    addSequenceButtons(form, {"add-frame-section", "remove-frame"});
    form.addGap(Trait::Steps);
}

} // namespace nearside
