  %first_result, %second_result, %third_result, %fourth_result, %fifth_result, %sixth_result, %seventh_result = t.many
