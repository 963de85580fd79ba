#include "core/files/kinds/sequence.h"

#include "core/files/label_json.h"
#include "core/files/style_json.h"

#include <unordered_set>

namespace nearside {
namespace {

constexpr auto stepFlags = std::to_array<std::pair<std::string_view, bool SequenceStep::*>>({
    {"activates", &SequenceStep::activates},
    {"deactivates", &SequenceStep::deactivates},
    {"creates", &SequenceStep::creates},
    {"destroys", &SequenceStep::destroys},
    {"destroysSender", &SequenceStep::destroysSender},
});

void writeParticipant(JsonWriter& writer, const Participant& participant)
{
    writeLabelFields(writer.beginObject().field("id", participant.id), participant.label);
    writer.fieldUnless("actor", participant.isActor).fieldUnless("box", participant.box);
    writer.raw(participant.unknown).endObject();
}

void writeParticipantBox(JsonWriter& writer, const ParticipantBox& box)
{
    writeLabelFields(writer.beginObject().field("id", box.id), box.label);
    writer.fieldUnless("fill", box.fill).raw(box.unknown).endObject();
}

void writeStep(JsonWriter& writer, const SequenceStep& step)
{
    writer.beginObject().field("id", step.id).fieldUnless("type", step.kind);
    writer.fieldUnless("from", step.from).fieldUnless("to", step.to).fieldUnless("side", step.side);
    if (!step.label.empty())
        writeLabelFields(writer, step.label);
    for (const auto& [key, flag] : stepFlags)
        writer.fieldUnless(key, step.*flag);
    writer.fieldUnless("head", step.head).fieldUnless("fill", step.fill).raw(step.unknown).endObject();
}

} // namespace

bool SequenceReader::read(std::string_view key, JsonValue value)
{
    if (key == "numbered") {
        sequence_.numbered = value.boolean();
    } else if (key == "participants") {
        sequence_.participants.clear(); // If a key came twice, the last one counts.
        value.forEachItem([this](JsonValue item) { readNextParticipant(item); });
    } else if (key == "steps") {
        sequence_.steps.clear();
        stepsRead_.clear();
        value.forEachItem([this](JsonValue item) { readNextStep(item); });
    } else if (key == "boxes") {
        sequence_.boxes.clear();
        value.forEachItem([this](JsonValue item) { readNextBox(item); });
    } else {
        return place_.read(key, value);
    }
    return true;
}

/// A string is both the id and the text.
void SequenceReader::readNextParticipant(JsonValue json)
{
    if (sequence_.participants.size() == limits::participants)
        json.fail("a sequence has at most " + std::to_string(limits::participants) + " participants");
    Participant participant;
    if (json.isString()) {
        participant.id = json.string();
        participant.label = Label::plain(participant.id);
    } else {
        participant.label = readPart(json, participant.unknown, [&](std::string_view key, JsonValue value) {
            if (key == "id")
                participant.id = value.name();
            else if (key == "actor")
                participant.isActor = value.boolean();
            else if (key == "box")
                participant.box = value.name();
            else
                return false;
            return true;
        });
    }
    if (!participant.id.empty() && sequence_.indexOfParticipant(participant.id))
        json.fail("two participants have the id " + inQuotes(participant.id));
    sequence_.participants.push_back(std::move(participant));
}

void SequenceReader::readNextStep(JsonValue json)
{
    if (sequence_.steps.size() == limits::steps)
        json.fail("a sequence has at most " + std::to_string(limits::steps) + " steps");
    stepsRead_.push_back(json);
    SequenceStep& step = sequence_.steps.emplace_back();
    step.label = readPart(json, step.unknown, [&](std::string_view key, JsonValue value) {
        const auto* flag = std::ranges::find(stepFlags, key, [](const auto& entry) { return entry.first; });
        if (flag != stepFlags.end())
            step.*flag->second = value.boolean();
        else if (key == "id")
            step.id = value.name();
        else if (key == "type")
            step.kind = value.choice<StepKind>();
        else if (key == "from")
            step.from = value.name();
        else if (key == "to")
            step.to = value.name();
        else if (key == "side")
            step.side = value.choice<NoteSide>();
        else if (key == "head")
            step.head = value.choice<MessageHead>();
        else if (key == "fill")
            step.fill = readColor(value);
        else
            return false;
        return true;
    });
    if (!step.canHaveText() && !step.label.empty())
        json.fail("this " + inQuotes(nameOf(step.kind)) + " has no text, since none would be drawn");
    if (step.hasParticipants() && !step.isMessage() && step.to.empty())
        step.to = step.from;
    if (step.isEndOfBar() && step.to != step.from)
        json.fail("this " + inQuotes(nameOf(step.kind)) + R"( names one participant, in "from")");
}

void SequenceReader::readNextBox(JsonValue json)
{
    if (sequence_.boxes.size() == limits::participants)
        json.fail("a sequence has at most " + std::to_string(limits::participants) + " boxes");
    ParticipantBox box;
    box.label = readPart(json, box.unknown, [&](std::string_view key, JsonValue value) {
        if (key == "id")
            box.id = value.name();
        else if (key == "fill")
            box.fill = readColor(value);
        else
            return false;
        return true;
    });
    if (box.id.empty() || std::ranges::count(sequence_.boxes, box.id, &ParticipantBox::id) > 0)
        json.fail(R"(a box needs an "id" of its own)");
    sequence_.boxes.push_back(std::move(box));
}

void SequenceReader::checkBoxes(const JsonValue& element) const
{
    SequenceBody tidy{.participants = sequence_.participants, .boxes = sequence_.boxes};
    tidy.tidyBoxes();
    if (const auto stray = std::ranges::mismatch(sequence_.participants, tidy.participants).in1;
        stray != sequence_.participants.end())
        element.fail(std::ranges::count(sequence_.boxes, stray->box, &ParticipantBox::id) == 0
                         ? "the sequence has no box with the id " + inQuotes(stray->box)
                         : "the participants in the box " + inQuotes(stray->box) + " are not neighbours");
    for (const ParticipantBox& box : sequence_.boxes)
        if (std::ranges::count(tidy.boxes, box.id, &ParticipantBox::id) == 0)
            element.fail("no participant is in the box " + inQuotes(box.id));
}

void SequenceReader::checkSteps() const
{
    std::unordered_set<std::string_view> participants;
    for (const Participant& participant : sequence_.participants)
        participants.insert(participant.id);
    std::vector<const JsonValue*> openFrames;
    for (std::size_t index = 0; index < sequence_.steps.size(); ++index) {
        const SequenceStep& step = sequence_.steps[index];
        const JsonValue& json = stepsRead_[index];
        if (step.hasParticipants()) {
            for (const Id& id : {step.from, step.to})
                if (id.empty() || !participants.contains(id))
                    json.fail(id.empty() ? R"(a message needs "from" and "to", and a note or an activation "from")"
                                         : "the sequence has no participant with the id " + inQuotes(id));
        } else if (!step.from.empty() || !step.to.empty()) {
            json.fail(R"(only a message, a note or an activation has "from" and "to")");
        } else if (step.opensFrame()) {
            if (openFrames.size() == limits::nesting)
                json.fail("frames are nested deeper than " + std::to_string(limits::nesting));
            openFrames.push_back(&json);
        } else if (openFrames.empty()) {
            json.fail("this " + inQuotes(nameOf(step.kind)) + " is in no frame");
        } else if (step.kind == StepKind::End) {
            openFrames.pop_back();
        }
    }
    if (!openFrames.empty())
        openFrames.back()->fail(R"(this frame has no step of the type "end")");
}

SequenceBody SequenceReader::finish(const JsonValue& element)
{
    if (sequence_.participants.empty())
        element.fail(R"(a sequence needs "participants", with at least one)");
    checkSteps();
    checkBoxes(element);
    sequence_.frame = place_.frame;
    sequence_.chosenSize = place_.chosenSize;
    sequence_.normalise();
    return std::move(sequence_);
}

void writeFields(JsonWriter& writer, const SequenceBody& sequence, const Shorthand& shorthand)
{
    writeCompoundFrame(writer, sequence.frame, sequence.chosenSize);
    writer.fieldUnless("numbered", sequence.numbered);
    if (!sequence.boxes.empty())
        writeLineByLine(writer, "boxes", sequence.boxes, shorthand, writeParticipantBox);
    writeLineByLine(writer, "participants", sequence.participants, shorthand, writeParticipant);
    writeLineByLine(writer, "steps", sequence.steps, shorthand, writeStep);
}

int versionFor(const SequenceBody& /*sequence*/)
{
    return 2;
}

} // namespace nearside
