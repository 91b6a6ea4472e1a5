#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

namespace heel {

/// The names of a described enum, in order. An enum that counts from 0 can index them.
template <class Enum>
inline constexpr auto enum_names = []<template <class...> class List, class... Each>(List<Each...>) {
    return std::array<std::string_view, sizeof...(Each)>{Each::name...};
}(boost::describe::describe_enumerators<Enum>());

template <class Enum>
std::vector<std::string> names_of() {
    return {enum_names<Enum>.begin(), enum_names<Enum>.end()};
}

}  // namespace heel
