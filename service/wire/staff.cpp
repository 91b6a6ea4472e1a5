#include "service/wire/staff.hpp"

#include "service/wire/tick.hpp"
#include "service/world/storage/documents.hpp"
#include "support/enum_names.hpp"
#include "support/phrases.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::wire {
namespace {

using Action = world::StaffAction::Kind;

std::string optional_text(Fields& fields, std::string_view name) {
    const json::value* value = fields.find(name);
    return value != nullptr && *value != "" ? read_text_or_number(*value, name) : "";
}

StaffRequest read_staff_request(Fields& fields) {
    StaffRequest request{
        .action = static_cast<Action>(read_choice(fields.require("action"), "action", enum_names<Action>)),
        .account = {optional_text(fields, "account")},
        .pet = tidy(optional_text(fields, "pet")),
        .id = optional_text(fields, "id"),
        .by = tidy(optional_text(fields, "by")),
        .reason = tidy(optional_text(fields, "reason"))};
    const std::string_view name = enum_names<Action>.at(raw(request.action));
    const bool takes_pet = request.action <= Action::revoke;
    if (request.action == Action::cancel) {
        request.cancels = read_integer(fields.require("row"), "row", 1, world::limits::number);
    } else if (request.account.text.empty()) {
        fail("\"account\" is missing");
    } else if (takes_pet == request.pet.empty()) {
        fail("{} {} \"pet\"", name, takes_pet ? "needs a" : "is of the whole account, and takes no");
    }
    if (request.reason.empty()) {
        fail("a staff action needs a \"reason\"");
    }
    return request;
}

}  // namespace

StaffRequest parse_staff_body(std::string_view text) {
    const json::value body = parse_body(text);
    return failing_as<BadInput>([&] {
        Fields fields(body);
        return read_staff_request(fields);
    });
}

std::string staff_row_text(const StaffRequest& request) {
    json::object row{{"type", world::StaffAction::type},
                     {"action", to_json(request.action)},
                     {"account", request.account.text},
                     {"pet", request.pet},
                     {"by", request.by},
                     {"reason", request.reason}};
    if (request.cancels != 0) {
        row["row"] = request.cancels;
    }
    if (!request.refers_to.empty()) {
        row["refers_to"] = request.refers_to;
        row["item"] = to_json(request.item);
    }
    if (!request.id.empty()) {
        // The game's queued requests have ids too.
        row["id"] = "staff-" + fingerprint(request.id);
    }
    return json_text(row);
}

void parse_staff_row(const world::QueueRow& row, world::Request& request) {
    const json::value value = parse_json(row.request);
    Fields fields(value);
    StaffRequest staff = read_staff_request(fields);
    const json::value* item = fields.find("item");
    request.account = std::move(staff.account);
    request.type = world::StaffAction::type;
    request.action = world::StaffAction{
        staff.action,
        std::move(staff.pet),
        std::move(staff.by),
        std::move(staff.reason),
        row.number,
        optional_text(fields, "refers_to"),
        item != nullptr ? std::optional(static_cast<ItemId>(read_integer(*item, "item", 0, max_id)))
                        : std::nullopt};
}

std::vector<world::PetSummary> summarise_account(const world::RuleSet& rules, const world::AccountId& id,
                                                 const json::value& document) {
    const world::Account account = world::read_account(rules, {.id = id, .state = document});
    std::vector<world::PetSummary> pets = rules.staff.summarise(account.state);
    for (world::PetSummary& pet : pets) {
        if (const std::string* name =
                account.presence.name_of(pet.pet_id != 0 ? std::to_string(pet.pet_id) : pet.pet)) {
            pet.text += fmt::format(" It has been named {}.", quote(*name));
        }
        if (pet.is_out && account.presence.is_missing()) {
            pet.text += " Just now it has wandered off, and will come back by itself.";
        }
    }
    return pets;
}

}  // namespace heel::wire
