// Package upstream stands for the Terraform provider that a bridged provider wraps.
package upstream

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Provider has one resource, which exists only in the state.
func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
		"garden_bed": {
			Schema: map[string]*schema.Schema{
				"soil_type": {Type: schema.TypeString, Required: true, ForceNew: true},
				"sign":      {Type: schema.TypeString, Computed: true},
			},
			CreateContext: createBed,
			ReadContext:   schema.NoopContext,
			DeleteContext: schema.NoopContext,
		},
	}}
}

func createBed(_ context.Context, bed *schema.ResourceData, _ any) diag.Diagnostics {
	soil := bed.Get("soil_type").(string)
	bed.SetId(soil)
	return diag.FromErr(bed.Set("sign", "A bed of "+soil))
}
