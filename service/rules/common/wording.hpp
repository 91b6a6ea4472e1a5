#pragma once

#include "support/yaml.hpp"

namespace heel::rules {

/// A sentence of a data file with blanks, such as "Your {pet} follows you."
class Wording {
public:
    Wording() = default;
    /// Rejects any blank that is not among `blanks`.
    Wording(const YamlNode& node, const std::vector<std::string>& blanks);

    /// The values are in the order of `blanks`. What is filled in is never searched for blanks itself.
    std::string operator()(std::initializer_list<std::string_view> values = {}) const;

private:
    /// Each a piece of text, and the blank that follows it, if any.
    std::vector<std::pair<std::string, std::optional<std::size_t>>> parts_;
};

}  // namespace heel::rules
