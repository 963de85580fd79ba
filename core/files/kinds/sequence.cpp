#include "core/files/kinds/sequence.h"

#include "core/files/label_json.h"

#include <unordered_set>

namespace nearside {
namespace {

constexpr auto stepFlags = std::to_array<std::pair<std::string_view, bool SequenceStep::*>>({
    {"activates", &SequenceStep::activates},
    {"deactivates", &SequenceStep::deactivates},
    {"creates", &SequenceStep::creates},
    {"destroys", &SequenceStep::destroys},
});

void writeParticipant(JsonWriter& writer, const Participant& participant)
{
    writeLabelFields(writer.beginObject().field("id", participant.id), participant.label);
    writer.fieldUnless("actor", participant.isActor).raw(participant.unknown).endObject();
}

void writeStep(JsonWriter& writer, const SequenceStep& step)
{
    writer.beginObject().field("id", step.id).fieldUnless("type", step.kind);
    writer.fieldUnless("from", step.from).fieldUnless("to", step.to).fieldUnless("side", step.side);
    if (!step.label.empty())
        writeLabelFields(writer, step.label);
    for (const auto& [key, flag] : stepFlags)
        writer.fieldUnless(key, step.*flag);
    writer.raw(step.unknown).endObject();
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
        else
            return false;
        return true;
    });
    if (step.kind == StepKind::End && !step.label.empty())
        json.fail(R"(an "end" has no text, since none would be drawn)");
    if (step.kind == StepKind::Note && step.to.empty())
        step.to = step.from;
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
                    json.fail(id.empty() ? R"(a message needs "from" and "to", and a note "from")"
                                         : "the sequence has no participant with the id " + inQuotes(id));
        } else if (!step.from.empty() || !step.to.empty()) {
            json.fail(R"(only a message or a note has "from" and "to")");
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
    sequence_.frame = place_.frame;
    sequence_.chosenSize = place_.chosenSize;
    sequence_.normalise();
    return std::move(sequence_);
}

void writeFields(JsonWriter& writer, const SequenceBody& sequence, const Shorthand& shorthand)
{
    writeCompoundFrame(writer, sequence.frame, sequence.chosenSize);
    writer.fieldUnless("numbered", sequence.numbered);
    writeLineByLine(writer, "participants", sequence.participants, shorthand, writeParticipant);
    writeLineByLine(writer, "steps", sequence.steps, shorthand, writeStep);
}

int versionFor(const SequenceBody& /*sequence*/)
{
    return 2;
}

} // namespace nearside
