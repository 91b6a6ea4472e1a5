#define BOOST_TEST_MODULE heel
#include <boost/test/unit_test.hpp>
