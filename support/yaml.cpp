#include "support/yaml.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "support/error.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"

namespace heel {
namespace {

// Aliases let a small file stand for a huge or endless tree.
constexpr std::size_t max_depth = 32;
constexpr std::size_t max_expanded_bytes = std::size_t{64} << 20;

std::string normal_key(std::string_view key) {
    std::string normal = lower(trim(key));
    std::ranges::replace(normal, '-', '_');
    return normal;
}

}  // namespace

/// Builds the tree from yaml-cpp's events, which keeps the limits in force while the file is being parsed.
class YamlNode::Builder final : public YAML::EventHandler {
public:
    explicit Builder(const std::string& file) : file_(std::make_shared<const std::string>(file)) {
        root_.file_ = file_;
    }

    YamlNode take() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // yaml-cpp starts empty documents without end at a stray comma.
        if (std::exchange(document_start_, mark.pos) == mark.pos) {
            make(Kind::null, mark).reject("not valid YAML: unexpected character");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add(make(Kind::null, mark), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            make(Kind::null, mark).reject("an alias refers to a value that contains it");
        }
        add(copy(found->second), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        YamlNode node = make(Kind::scalar, mark);
        if (!is_utf8(value) || value.find('\0') != std::string::npos) {
            node.reject(fmt::format("{} is not UTF-8 text; save the file as UTF-8", quote(value)));
        }
        node.text_ = value;
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::list, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor;
        std::optional<YamlNode> key;
        std::set<std::string> keys_seen;
    };

    YamlNode make(Kind kind, const YAML::Mark& mark) {
        YamlNode node;
        node.kind_ = kind;
        node.file_ = file_;
        node.line_ = mark.line + 1;
        charge(node, open_.size());
        return node;
    }

    YamlNode copy(const YamlNode& node) {
        charge(node, open_.size());
        return node;
    }

    void charge(const YamlNode& node, std::size_t depth) {
        bytes_ += sizeof node + node.text_.size() + node.key_.size();
        if (depth > max_depth || bytes_ > max_expanded_bytes) {
            node.reject(fmt::format("nested more than {} deep, or larger than {} MiB in memory", max_depth,
                                    max_expanded_bytes >> 20));
        }
        for (const YamlNode& child : node.children_) {
            charge(child, depth + 1);
        }
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        open_.push_back({make(kind, mark), anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        add(std::move(closed.node), closed.anchor);
    }

    void add(YamlNode node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = copy(node);
        }
        if (open_.empty()) {
            set_root(std::move(node));
            return;
        }
        Open& parent = open_.back();
        if (parent.node.is_map() && !parent.key) {
            if (!parent.keys_seen.insert(normal_key(node.text())).second) {
                node.reject(fmt::format("{} is given twice", quote(node.text())));
            }
            parent.key = std::move(node);
            return;
        }
        if (parent.key) {
            node.key_ = std::move(parent.key->text_);
            node.line_ = parent.key->line_;
            parent.key.reset();
        }
        parent.node.children_.push_back(std::move(node));
    }

    void set_root(YamlNode node) {
        if (root_.is_null()) {
            root_ = std::move(node);
        } else if (!node.is_null()) {
            node.reject("a second document starts here; a file holds one");
        }
    }

    std::shared_ptr<const std::string> file_;
    YamlNode root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, YamlNode> anchors_;
    std::size_t bytes_ = 0;
    int document_start_ = -1;
};

YamlNode YamlNode::parse(std::string_view text, const std::string& file) {
    std::istringstream stream{std::string(text)};
    Builder builder(file);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        fail("{}:{}: not valid YAML: {}", file, error.mark.line + 1, printable(error.msg));
    }
    return builder.take();
}

YamlNode YamlNode::load(const std::filesystem::path& path) {
    // yaml-cpp does not end a line at a lone CR, so a comment at the top would swallow such a file whole.
    return parse(join(read_lines(path, max_document_bytes), "\n") + '\n', path.string());
}

std::string YamlNode::place() const {
    return fmt::format("{}:{}", *file_, line_);
}

void YamlNode::reject(std::string_view cause) const {
    fail("{}: {}{}{}", place(), printable(key_), key_.empty() ? "" : ": ", cause);
}

void YamlNode::reject_kind(std::string_view expected) const {
    const std::string found = is_list()   ? "a list"
                              : is_map()  ? "keys and values"
                              : is_null() ? "nothing"
                                          : quote(text_);
    reject(fmt::format("expected {}, found {}", expected, found));
}

const std::string& YamlNode::text() const {
    if (kind_ != Kind::scalar) {
        reject_kind("a single value");
    }
    return text_;
}

std::int64_t YamlNode::integer(std::int64_t least, std::int64_t most) const {
    const auto value = parse_grouped_integer(trim(text_));
    if (!value || *value < least || *value > most) {
        reject_kind(fmt::format("a whole number from {} to {}", grouped(least), grouped(most)));
    }
    return *value;
}

double YamlNode::number(double least, double most) const {
    const auto value = parse_number(trim(text_));
    if (!value || *value < least || *value > most) {
        reject_kind(fmt::format("a number from {} to {}", least, most));
    }
    return *value;
}

bool YamlNode::boolean() const {
    const std::string word = lower(text_);
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off") {
        reject_kind("true or false");
    }
    return false;
}

std::size_t YamlNode::one_of(std::initializer_list<std::string_view> choices) const {
    const auto* const found = std::ranges::find(choices, squash(text()), squash);
    if (found == choices.end()) {
        reject_kind(
            fmt::format("one of {}", join(std::vector<std::string>(choices.begin(), choices.end()), ", ")));
    }
    return found - choices.begin();
}

const std::vector<YamlNode>& YamlNode::items() const {
    if (!is_list()) {
        reject_kind("a list");
    }
    return children_;
}

const std::vector<YamlNode>& YamlNode::entries() const {
    if (!is_map() && !is_null()) {
        reject_kind("keys and values");
    }
    return children_;
}

void YamlNode::allow_keys(const std::vector<std::string>& keys) const {
    for (const YamlNode& entry : entries()) {
        if (std::ranges::find(keys, normal_key(entry.key_)) == keys.end()) {
            const std::string hint = did_you_mean(entry.key_, keys);
            fail("{}: unknown key {}{}", entry.place(), quote(entry.key_),
                 hint.empty() ? fmt::format("; the keys here are {}", join(keys, ", ")) : hint);
        }
    }
}

const YamlNode* YamlNode::find(std::string_view key) const {
    const auto found =
        std::ranges::find(entries(), key, [](const YamlNode& entry) { return normal_key(entry.key_); });
    return found == children_.end() || found->is_null() ? nullptr : &*found;
}

const YamlNode& YamlNode::at(std::string_view key) const {
    const YamlNode* found = find(key);
    if (found == nullptr) {
        reject(fmt::format("{} is missing", quote(key)));
    }
    return *found;
}

std::string YamlNode::text_or(std::string_view key, std::string_view fallback) const {
    const YamlNode* found = find(key);
    return found != nullptr ? found->text() : std::string(fallback);
}

bool YamlNode::boolean_or(std::string_view key, bool fallback) const {
    const YamlNode* found = find(key);
    return found != nullptr ? found->boolean() : fallback;
}

std::chrono::milliseconds YamlNode::duration_or(std::string_view key, std::chrono::milliseconds fallback,
                                                std::string_view least, std::string_view most) const {
    const YamlNode* node = find(key);
    if (node == nullptr) {
        return fallback;
    }
    const auto length = parse_duration(node->text());
    if (!length || length < parse_duration(least) || length > parse_duration(most)) {
        node->reject(fmt::format("expected a time from {} to {} with its unit, such as 60s, found {}", least,
                                 most, quote(node->text())));
    }
    return *length;
}

const std::vector<YamlNode>& YamlNode::items_of(std::string_view key) const {
    static const std::vector<YamlNode> none;
    const YamlNode* found = find(key);
    return found != nullptr ? found->items() : none;
}

}  // namespace heel
